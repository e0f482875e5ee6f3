/* Precompiled for ui/ and app/ with -Dprecompile=true. Files still include what they use. */
#include <adwaita.h>
