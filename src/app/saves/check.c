#include "app/saves/saves.h"

#include "rules/options.h"
#include "store/save.h"

/* Scripts read this too, so it uses the save format's words and is not translated. */
static void print_summary(const HeartsRecord *record) {
  const HeartsSetup *setup = hearts_record_get_setup(record);
  g_print("kind: %s\n", setup->practice ? "practice" : "match");
  g_autofree char *levels = hearts_lineup_format(setup->lineup, hearts_rules_shape(&setup->rules));
  g_print("level: %s\n", levels);
  g_print("rules: %s", hearts_preset_code(hearts_rules_preset(&setup->rules)));
  g_autofree char *options = hearts_rules_format(&setup->rules);
  g_print(" %s", g_strdelimit(options, ",", ' '));
  int totals[HEARTS_MAX_SEATS];
  hearts_record_get_totals(record, totals);
  g_print("\nhand: %d\n", hearts_record_get_n_hands(record));
  g_print("plays: %d\n", hearts_hand_tricks(hearts_record_get_current(record))->count);
  g_print("totals:");
  const HeartsShape *shape = hearts_rules_shape(&setup->rules);
  HEARTS_FOR_EACH_SEAT (seat, shape)
    g_print(" %s=%d", hearts_save_seat_code(shape, seat), totals[seat]);
  g_print("\nfinished: %s\n", hearts_record_get_winners(record) ? "yes" : "no");
}

int hearts_saves_check_file(const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(HeartsSave) save = hearts_save_read(path, &error);
  if (!save) {
    g_autofree char *name = g_filename_display_name(path);
    g_printerr("%s: %s\n", name, error->message);
    return 1;
  }
  print_summary(save->record);
  return 0;
}
