#include "store/slots.h"

static void clear(HeartsSlot *slot) {
  g_clear_pointer(&slot->save, hearts_save_free);
  g_clear_error(&slot->fault);
}

static void refresh(HeartsSlot *slot) {
  clear(slot);
  slot->save = hearts_save_file_load(slot->file, &slot->fault);
}

HeartsSlots *hearts_slots_new(const char *folder) {
  HeartsSlots *slots = g_new0(HeartsSlots, 1);
  for (int i = 0; i < HEARTS_N_SLOTS; i++) {
    g_autofree char *stem = g_strdup_printf("table-%d", i + 1);
    slots->slots[i].file = hearts_save_file_new(folder, stem, HEARTS_KIND_ANY);
    refresh(&slots->slots[i]);
  }
  return slots;
}

void hearts_slots_free(HeartsSlots *slots) {
  for (int i = 0; i < HEARTS_N_SLOTS; i++) {
    clear(&slots->slots[i]);
    hearts_save_file_free(slots->slots[i].file);
  }
  g_free(slots);
}

HeartsSlot *hearts_slots_find_empty(HeartsSlots *slots) {
  for (int i = 0; i < HEARTS_N_SLOTS; i++)
    if (!slots->slots[i].save && !slots->slots[i].fault)
      return &slots->slots[i];
  return NULL;
}

gboolean hearts_slots_hold(const HeartsSlots *slots, const HeartsRecord *record) {
  for (int i = 0; i < HEARTS_N_SLOTS; i++)
    if (slots->slots[i].save && hearts_records_equal(slots->slots[i].save->record, record))
      return TRUE;
  return FALSE;
}

static gboolean store(HeartsSlot *slot, const HeartsRecord *record, const char *name, gint64 time,
                      GError **error) {
  g_autoptr(HeartsSave) save = hearts_save_new(record, name, time);
  gboolean stored = hearts_save_file_store(slot->file, save, NULL, error);
  refresh(slot);
  return stored;
}

gboolean hearts_slot_save(HeartsSlot *slot, const HeartsRecord *record, const char *name,
                          GError **error) {
  return store(slot, record, name, g_get_real_time(), error);
}

gboolean hearts_slot_rename(HeartsSlot *slot, const char *name, GError **error) {
  g_return_val_if_fail(slot->save, FALSE);
  return store(slot, slot->save->record, name, slot->save->time, error);
}

gboolean hearts_slot_delete(HeartsSlot *slot, GError **error) {
  gboolean removed = hearts_save_file_remove(slot->file, error);
  refresh(slot);
  return removed;
}
