#include "store/support.h"

#include "store/file.h"
#include "store/slots.h"

#include <errno.h>

static HeartsSlots *open_slots(void) {
  g_autofree char *folder = hearts_store_folder();
  HeartsSlots *slots = hearts_slots_new(folder);
  hearts_slots_finish(slots);
  return slots;
}

static const HeartsSave *save_in(const HeartsSlots *slots, int index) {
  return hearts_slot_get_save(hearts_slots_get(slots, index));
}

static const char *path_of(const HeartsSlots *slots, int index) {
  return hearts_save_file_get_path(hearts_slot_get_file(hearts_slots_get(slots, index)));
}

static void note_error(const HeartsSlotOutcome *outcome, gpointer error) {
  g_assert_null(outcome->damage);
  if (outcome->error)
    g_propagate_error(error, g_error_copy(outcome->error));
}

/* Saves `record` in a slot, or deletes the slot if that is NULL, and waits. */
static gboolean replace(HeartsSlots *slots, int index, const HeartsRecord *record, const char *name,
                        GError **error) {
  GError *fault = NULL;
  hearts_slots_replace(slots, hearts_slots_get(slots, index),
                       record ? hearts_save_new(record, name, 1) : NULL,
                       (HeartsSlotCallback){note_error, &fault});
  hearts_slots_finish(slots);
  gboolean done = !fault;
  if (fault)
    g_propagate_error(error, fault);
  return done;
}

static void note_full(const HeartsSlotOutcome *outcome, gpointer full) {
  g_assert_no_error(outcome->error);
  *(gboolean *)full = outcome->no_empty_slot;
}

static gboolean add(HeartsSlots *slots, const HeartsRecord *record) {
  gboolean full = TRUE;
  hearts_slots_add(slots, hearts_save_new(record, "../same", 1),
                   (HeartsSlotCallback){note_full, &full});
  hearts_slots_finish(slots);
  return !full;
}

static void test_six(void) {
  g_autoptr(HeartsSlots) slots = open_slots();
  for (int i = 0; i <= HEARTS_N_SLOTS; i++) {
    g_autoptr(HeartsRecord) record = test_match(i, 80);
    g_assert_false(hearts_slots_hold(slots, record));
    g_assert_cmpint(add(slots, record), ==, i < HEARTS_N_SLOTS);
    g_assert_cmpint(hearts_slots_hold(slots, record), ==, i < HEARTS_N_SLOTS);
  }
  g_autoptr(HeartsSlots) again = open_slots();
  for (int i = 0; i < HEARTS_N_SLOTS; i++) {
    g_autoptr(HeartsRecord) record = test_match(i, 80);
    test_assert_same_game(save_in(again, i)->record, record);
    g_assert_cmpstr(save_in(again, i)->name, ==, "../same");
  }
}

static void test_replace_and_delete(void) {
  g_autoptr(HeartsSlots) slots = open_slots();
  g_autoptr(HeartsRecord) record = test_match(1, 80);
  g_assert_true(replace(slots, 0, record, "Old", NULL));
  g_assert_true(replace(slots, 0, record, "New", NULL));
  g_assert_cmpstr(save_in(slots, 0)->name, ==, "New");
  g_assert_true(replace(slots, 0, NULL, NULL, NULL));
  g_assert_null(save_in(slots, 0));
  g_assert_false(g_file_test(path_of(slots, 0), G_FILE_TEST_EXISTS));
}

static void test_stale(void) {
  g_autoptr(HeartsSlots) slots = open_slots();
  g_autoptr(HeartsRecord) ours = test_match(1, 80);
  for (int change = 0; change < 3; change++) {
    g_autoptr(HeartsSlots) other = open_slots();
    g_autoptr(HeartsRecord) theirs = test_match(2, 80 + change);
    g_assert_true(replace(other, 0, theirs, "Theirs", NULL));

    /* A reading that the player has not seen yet gives no leave to overwrite. */
    hearts_slots_refresh(slots);
    g_autoptr(GError) error = NULL;
    g_assert_false(replace(slots, 0, change < 2 ? ours : NULL, "Ours", &error));
    g_assert_error(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_STALE);
    test_assert_same_game(save_in(slots, 0)->record, theirs);
  }
}

static void test_damaged_and_newer(void) {
  test_store_write("table-1.hearts", "scribble");
  test_store_write("table-2.hearts", "[harbor-hearts]\nformat=4\n");
  g_autoptr(HeartsSlots) slots = open_slots();
  g_autoptr(HeartsRecord) record = test_match(1, 80);
  HeartsSlot *damaged = hearts_slots_get(slots, 0);
  HeartsSlot *newer = hearts_slots_get(slots, 1);
  g_assert_true(add(slots, record));
  g_assert_nonnull(save_in(slots, 2));
  g_assert_error(hearts_slot_get_error(damaged), HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_DAMAGED);
  test_assert_text(path_of(slots, 0), "scribble");
  g_assert_true(replace(slots, 0, NULL, NULL, NULL));
  g_assert_no_error(hearts_slot_get_error(damaged));

  g_assert_false(replace(slots, 1, record, "Mine", NULL));
  g_assert_false(replace(slots, 1, NULL, NULL, NULL));
  g_assert_error(hearts_slot_get_error(newer), HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_NEWER);
}

static void test_failed_writes(void) {
  g_autoptr(HeartsSlots) slots = open_slots();
  g_autoptr(HeartsRecord) old = test_match(1, 80);
  g_autoptr(HeartsRecord) new = test_match(2, 80);
  g_autoptr(GError) error = NULL;
  g_assert_true(replace(slots, 0, old, "Old", NULL));
  g_autoptr(GBytes) bytes = hearts_save_write(save_in(slots, 0));

  test_limit_file_size(100);
  gboolean saved = replace(slots, 0, new, "New", &error);
  gboolean exported = hearts_file_export(path_of(slots, 0), bytes, NULL);
  test_limit_file_size(-1);
  g_assert_false(saved || exported);
  g_assert_cmpstr(error->message, ==, g_strerror(EFBIG));

  g_autofree char *too_long = g_strnfill(HEARTS_SAVE_MAX_BYTES, 'x');
  g_assert_false(replace(slots, 0, old, too_long, NULL));
  test_assert_file_holds(path_of(slots, 0), old);
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/slots/six", test_six);
  test_store_add("/slots/replace-and-delete", test_replace_and_delete);
  test_store_add("/slots/stale", test_stale);
  test_store_add("/slots/damaged-and-newer", test_damaged_and_newer);
  test_store_add("/slots/failed-writes", test_failed_writes);
  return test_store_run();
}
