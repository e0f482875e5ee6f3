/* One of the six places for a named save, as it was when it was last read. With neither a save nor
 * an error it is empty.
 *
 * Properties, all read-only:
 *   save   a const HeartsSave *, or NULL
 *   error  why the file cannot be used: DAMAGED, NEWER or the system's reason; or NULL
 *   busy   a change is on its way to the disk
 */
#pragma once

#include "store/save-file.h"

#include <glib-object.h>

#define HEARTS_TYPE_SLOT (hearts_slot_get_type())
G_DECLARE_FINAL_TYPE(HeartsSlot, hearts_slot, HEARTS, SLOT, GObject)

/* Slot number `index` of `folder`, counted from 0, not read yet. */
HeartsSlot *hearts_slot_new(const char *folder, int index);

int hearts_slot_get_index(HeartsSlot *self);
const HeartsSaveFile *hearts_slot_get_file(HeartsSlot *self);
const HeartsSave *hearts_slot_get_save(HeartsSlot *self);
const GError *hearts_slot_get_error(HeartsSlot *self);
gboolean hearts_slot_is_busy(HeartsSlot *self);

/* The rest is for store/slots.c. */

/* What one reading of a slot's file found. */
typedef struct {
  HeartsSaveFile *file;
  HeartsSave *save;
  GError *error;
} HeartsSlotContents;

void hearts_slot_contents_clear(HeartsSlotContents *contents);

/* Takes what is in `contents`, if it differs from what the slot holds. */
void hearts_slot_update(HeartsSlot *self, HeartsSlotContents *contents);

void hearts_slot_set_busy(HeartsSlot *self, gboolean busy);
