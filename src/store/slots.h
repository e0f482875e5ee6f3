/* The six slots for named saves. They are read and written on a thread of their own, in the order
 * asked, and only hearts_slots_finish() and hearts_slots_free() wait for the disk. */
#pragma once

#include "store/slot.h"

enum {
  HEARTS_N_SLOTS = 6
};

typedef struct HeartsSlots HeartsSlots;

/* How a change went. `damage` is a damaged file that was set aside to make way. */
typedef struct {
  GError *error;
  HeartsDamage *damage;
  gboolean no_empty_slot;
} HeartsSlotOutcome;

/* A call to make once a change is over and every slot shows what is on the disk. `free_data`, if
 * not NULL, is called in any case; `func` is not once the slots are freed. */
typedef struct {
  void (*func)(const HeartsSlotOutcome *outcome, gpointer data);
  gpointer data;
  GDestroyNotify free_data;
} HeartsSlotCallback;

/* Begins to read the slots of `folder`. Until then they look empty. */
HeartsSlots *hearts_slots_new(const char *folder);

/* Waits until every change has been tried. */
void hearts_slots_free(HeartsSlots *slots);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsSlots, hearts_slots_free)

/* Slot number `index`, counted from 0; NULL if there is no such slot. */
HeartsSlot *hearts_slots_get(const HeartsSlots *slots, int index);

/* Whether some slot held this game at this very point when it was last read. */
gboolean hearts_slots_hold(const HeartsSlots *slots, const HeartsRecord *record);

/* Reads all the slots again. */
void hearts_slots_refresh(HeartsSlots *slots);

/* Takes `save` and writes it to `slot`, or deletes the slot's file if `save` is NULL. Refused as
 * hearts_save_file_store() does, if the file is no longer what the slot shows now. */
void hearts_slots_replace(HeartsSlots *slots, HeartsSlot *slot, HeartsSave *save,
                          HeartsSlotCallback callback);

/* Takes `save` and writes it to the first slot that is empty on the disk. */
void hearts_slots_add(HeartsSlots *slots, HeartsSave *save, HeartsSlotCallback callback);

/* Waits until all that was asked for is over and its callbacks have run. */
void hearts_slots_finish(HeartsSlots *slots);
