#include "store/support.h"

#include "store/file.h"
#include "store/slots.h"

static HeartsSlots *open_slots(void) {
  g_autofree char *folder = hearts_store_folder();
  return hearts_slots_new(folder);
}

static void test_six(void) {
  g_autoptr(HeartsSlots) slots = open_slots();
  for (int i = 0; i < HEARTS_N_SLOTS; i++) {
    g_autoptr(HeartsRecord) record = test_match(i, 80);
    g_assert_false(hearts_slots_hold(slots, record));
    g_assert_true(hearts_slot_save(hearts_slots_find_empty(slots), record, "../same", NULL));
    g_assert_true(hearts_slots_hold(slots, record));
  }
  g_autoptr(HeartsSlots) again = open_slots();
  g_assert_null(hearts_slots_find_empty(again));
  for (int i = 0; i < HEARTS_N_SLOTS; i++) {
    g_autoptr(HeartsRecord) record = test_match(i, 80);
    test_assert_same_game(again->slots[i].save->record, record);
    g_assert_cmpstr(again->slots[i].save->name, ==, "../same");
  }
}

static void test_rename_and_delete(void) {
  g_autoptr(HeartsSlots) slots = open_slots();
  g_autoptr(HeartsRecord) record = test_match(1, 80);
  HeartsSlot *slot = &slots->slots[0];
  g_assert_true(hearts_slot_save(slot, record, "Old", NULL));
  gint64 time = slot->save->time;
  g_assert_true(hearts_slot_rename(slot, "New", NULL));
  g_assert_cmpstr(slot->save->name, ==, "New");
  g_assert_cmpint(slot->save->time, ==, time);
  g_assert_true(hearts_slot_delete(slot, NULL));
  g_assert_true(hearts_slots_find_empty(slots) == slot);
  g_assert_false(g_file_test(hearts_save_file_get_path(slot->file), G_FILE_TEST_EXISTS));
}

static void test_stale(void) {
  g_autoptr(HeartsSlots) slots = open_slots();
  g_autoptr(HeartsRecord) ours = test_match(1, 80);
  HeartsSlot *slot = &slots->slots[0];
  for (int change = 0; change < 3; change++) {
    g_autoptr(HeartsSlots) other = open_slots();
    g_autoptr(HeartsRecord) theirs = test_match(2, 80 + change);
    g_assert_true(hearts_slot_save(&other->slots[0], theirs, "Theirs", NULL));

    g_autoptr(GError) error = NULL;
    g_assert_false(change == 0   ? hearts_slot_save(slot, ours, "Ours", &error)
                   : change == 1 ? hearts_slot_rename(slot, "Ours", &error)
                                 : hearts_slot_delete(slot, &error));
    g_assert_error(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_STALE);
    test_assert_same_game(slot->save->record, theirs);
  }
}

static void test_damaged_and_newer(void) {
  test_store_write("table-1.hearts", "scribble");
  test_store_write("table-2.hearts", "[harbor-hearts]\nformat=2\n");
  g_autoptr(HeartsSlots) slots = open_slots();
  g_autoptr(HeartsRecord) record = test_match(1, 80);
  HeartsSlot *damaged = &slots->slots[0];
  HeartsSlot *newer = &slots->slots[1];
  g_assert_true(hearts_slots_find_empty(slots) == &slots->slots[2]);
  g_assert_error(damaged->fault, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_DAMAGED);
  test_assert_text(hearts_save_file_get_path(damaged->file), "scribble");
  g_assert_true(hearts_slot_delete(damaged, NULL));
  g_assert_null(hearts_save_file_take_damage(damaged->file));
  g_assert_no_error(damaged->fault);

  g_assert_false(hearts_slot_save(newer, record, "Mine", NULL));
  g_assert_false(hearts_slot_delete(newer, NULL));
  g_assert_error(newer->fault, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_NEWER);
}

static void test_failed_writes(void) {
  g_autoptr(HeartsSlots) slots = open_slots();
  g_autoptr(HeartsRecord) old = test_match(1, 80);
  g_autoptr(HeartsRecord) new = test_match(2, 80);
  HeartsSlot *slot = &slots->slots[0];
  g_assert_true(hearts_slot_save(slot, old, "Old", NULL));
  g_autoptr(GBytes) bytes = hearts_save_write(slot->save);

  test_limit_file_size(100);
  gboolean saved = hearts_slot_save(slot, new, "New", NULL);
  gboolean exported = hearts_file_export(hearts_save_file_get_path(slot->file), bytes, NULL);
  test_limit_file_size(-1);
  g_assert_false(saved || exported);

  g_autofree char *too_long = g_strnfill(HEARTS_SAVE_MAX_BYTES, 'x');
  g_assert_false(hearts_slot_rename(slot, too_long, NULL));
  test_assert_file_holds(hearts_save_file_get_path(slot->file), old);
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/slots/six", test_six);
  test_store_add("/slots/rename-and-delete", test_rename_and_delete);
  test_store_add("/slots/stale", test_stale);
  test_store_add("/slots/damaged-and-newer", test_damaged_and_newer);
  test_store_add("/slots/failed-writes", test_failed_writes);
  return test_store_run();
}
