/* The six named tables. What they show is what was on the disk at the last call. */
#pragma once

#include "store/save-file.h"

enum {
  HEARTS_N_SLOTS = 6
};

/* With neither a save nor a fault, a slot is empty. */
typedef struct {
  HeartsSaveFile *file;
  HeartsSave *save;
  GError *fault; /* DAMAGED, NEWER, or the system's reason for not reading it */
} HeartsSlot;

typedef struct {
  HeartsSlot slots[HEARTS_N_SLOTS];
} HeartsSlots;

/* Reads the slots of `folder`. */
HeartsSlots *hearts_slots_new(const char *folder);

void hearts_slots_free(HeartsSlots *slots);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsSlots, hearts_slots_free)

/* The first empty slot, or NULL. */
HeartsSlot *hearts_slots_find_empty(HeartsSlots *slots);

/* Whether some slot holds this game at this very point. */
gboolean hearts_slots_hold(const HeartsSlots *slots, const HeartsRecord *record);

/* Each of the next three refuses as hearts_save_file_store() does. Whatever the outcome, the slot
 * then shows what is on the disk. */

gboolean hearts_slot_save(HeartsSlot *slot, const HeartsRecord *record, const char *name,
                          GError **error);

/* Changes the name of a slot that holds a save, and keeps its date. */
gboolean hearts_slot_rename(HeartsSlot *slot, const char *name, GError **error);

gboolean hearts_slot_delete(HeartsSlot *slot, GError **error);
