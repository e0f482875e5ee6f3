/* For clang-tidy, which would walk through five functions that GLib defines for each of GTK's
 * hundreds of types, in every file. Its analyzer never enters a g_autoptr's cleanup, so it finds
 * the same with one declaration. Only g_autolist and its like, which we do not use, need more. */
#pragma once

#include_next <glib/gmacros.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
  typedef Type *_GLIB_AUTOPTR_TYPENAME(Type);                                                      \
  void _GLIB_AUTOPTR_FUNC_NAME(Type)(Type * *pointer);
