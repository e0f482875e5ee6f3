#include "store/save.h"

#include "rules/options.h"
#include "store/key-file.h"
#include "store/save-keys.h"

HeartsSave *hearts_save_new(const HeartsRecord *record, const char *name, gint64 time) {
  HeartsSave *save = g_new(HeartsSave, 1);
  *save = (HeartsSave){hearts_record_copy(record), g_utf8_make_valid(name ? name : "", -1), time};
  return save;
}

void hearts_save_free(HeartsSave *save) {
  g_clear_pointer(&save->record, hearts_record_free);
  g_free(save->name);
  g_free(save);
}

const char *hearts_save_seat_code(const HeartsShape *shape, HeartsSeat seat) {
  static const char *const codes[HEARTS_MAX_SEATS + 1][HEARTS_MAX_SEATS] = {
      [3] = {"south", "west", "east"},
      [4] = {"south", "west", "north", "east"},
      [5] = {"south", "west", "northwest", "northeast", "east"},
      [6] = {"south", "southwest", "northwest", "north", "northeast", "southeast"},
  };
  return codes[shape->n_seats][seat];
}

static void write_time(GKeyFile *file, gint64 time) {
  g_autoptr(GDateTime) second = g_date_time_new_from_unix_utc(time / G_USEC_PER_SEC);
  g_autofree char *stamp = second ? g_date_time_format(second, "%FT%T") : NULL;
  if (!stamp)
    return;
  g_autofree char *text = g_strdup_printf("%s.%06dZ", stamp, (int)(time % G_USEC_PER_SEC));
  g_key_file_set_value(file, GROUP_MAIN, "saved", text);
}

static void write_main(GKeyFile *file, const HeartsSave *save) {
  const HeartsSetup *setup = hearts_record_get_setup(save->record);
  g_key_file_set_integer(file, GROUP_MAIN, "format", hearts_setup_oldest_format(setup));
  if (*save->name)
    hearts_key_file_set(file, GROUP_MAIN, "name", save->name);
  if (save->time > 0)
    write_time(file, save->time);
  g_key_file_set_value(file, GROUP_MAIN, "kind", kind_codes[hearts_kind_of(save->record)]);
  g_autofree char *levels = hearts_lineup_format(setup->lineup, hearts_rules_shape(&setup->rules));
  g_key_file_set_value(file, GROUP_MAIN, "level", levels);
  hearts_key_file_set(file, GROUP_MAIN, "id", hearts_record_get_id(save->record));
  hearts_key_file_set(file, GROUP_MAIN, "seed", hearts_record_get_seed(save->record));
}

static void write_rules(GKeyFile *file, const HeartsRules *rules) {
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++) {
    g_autofree char *value = hearts_rules_get(rules, option->key);
    if (hearts_option_is_written(option, rules))
      g_key_file_set_value(file, GROUP_RULES, option->key, value);
  }
}

static void write_help(GKeyFile *file, HeartsHelp help) {
  for (size_t i = 0; i < G_N_ELEMENTS(help_keys); i++)
    if (help & (1 << i))
      g_key_file_set_value(file, GROUP_HELP, help_keys[i], "yes");
}

static void append_card(GString *text, HeartsCard card) {
  g_string_append(text, text->len ? "," : "");
  g_string_append_len(text, hearts_card_code(card), 2);
}

/* An empty set is left out. */
static void write_cards(GKeyFile *file, const char *group, const char *key, HeartsCards cards) {
  g_autoptr(GString) text = g_string_new(NULL);
  HEARTS_FOR_EACH_CARD (card, cards)
    append_card(text, card);
  if (cards)
    g_key_file_set_value(file, group, key, text->str);
}

static void write_tricks(GKeyFile *file, const char *group, const HeartsView *view) {
  int n_seats = hearts_view_shape(view)->n_seats;
  for (int first = 0; first < view->tricks.count; first += n_seats) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = first; i < MIN(first + n_seats, view->tricks.count); i++)
      append_card(text, (guint8)view->plays[i].card);
    g_key_file_set_value(file, group, trick_keys[first / n_seats], text->str);
  }
}

static void write_assisted(GKeyFile *file, const char *group, HeartsTurns turns) {
  g_autoptr(GString) text = g_string_new(turns & 1 ? TURN_PASS : "");
  for (int trick = 1; trick <= HEARTS_MAX_HAND_SIZE; trick++)
    if (turns >> trick & 1)
      g_string_append_printf(text, "%s%d", text->len ? "," : "", trick);
  if (turns && turns != HEARTS_TURNS_UNKNOWN)
    g_key_file_set_value(file, group, "assisted", text->str);
}

/* Returns how many passes and plays it wrote. */
static int write_hand(GKeyFile *file, int number, const HeartsRecordedHand *recorded) {
  const HeartsView *views = recorded->hand.views;
  g_autofree char *group = g_strdup_printf(GROUP_HAND "%d", number);
  g_autofree char *key = hearts_key_format(&recorded->key);
  int actions = views[0].tricks.count;
  g_key_file_set_value(file, group, "key", key);
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(views)) {
    g_autofree char *pass = pass_key(hearts_view_shape(views), seat);
    write_cards(file, group, pass, views[seat].gave);
    actions += views[seat].gave != 0;
  }
  write_cards(file, group, "picked", recorded->picked);
  write_tricks(file, group, &views[0]);
  if (recorded->unchosen)
    g_key_file_set_integer(file, group, "unchosen", recorded->unchosen);
  write_assisted(file, group, recorded->assisted);
  return actions;
}

GBytes *hearts_save_write(const HeartsSave *save) {
  g_autoptr(GKeyFile) file = g_key_file_new();
  write_main(file, save);
  write_rules(file, &hearts_record_get_setup(save->record)->rules);
  write_help(file, hearts_record_get_help(save->record));

  int n_hands = hearts_record_get_n_hands(save->record);
  int actions = 0;
  for (int i = 0; i < n_hands; i++)
    actions += write_hand(file, i + 1, hearts_record_get_hand(save->record, i));
  g_key_file_set_integer(file, GROUP_END, "hands", n_hands);
  g_key_file_set_integer(file, GROUP_END, "actions", actions);
  gsize size = 0;
  char *text = g_key_file_to_data(file, &size, NULL);
  return g_bytes_new_take(text, size);
}

static GBytes *write_record(const HeartsRecord *record) {
  g_autoptr(HeartsSave) save = hearts_save_new(record, NULL, 0);
  hearts_record_set_picked(save->record, 0, NULL);
  hearts_record_set_assisted(save->record, 0);
  return hearts_save_write(save);
}

gboolean hearts_records_equal(const HeartsRecord *one, const HeartsRecord *other) {
  g_autoptr(GBytes) one_text = write_record(one);
  g_autoptr(GBytes) other_text = write_record(other);
  return g_bytes_equal(one_text, other_text);
}
