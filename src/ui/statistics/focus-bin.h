/* A group of labels that Tab stops on, so that a screen reader says them as one. */
#pragma once

#include <adwaita.h>

#define HEARTS_TYPE_FOCUS_BIN (hearts_focus_bin_get_type())
G_DECLARE_DERIVABLE_TYPE(HeartsFocusBin, hearts_focus_bin, HEARTS, FOCUS_BIN, AdwBin)

struct _HeartsFocusBinClass {
  AdwBinClass parent_class;
};
