#include "store/save.h"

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

static void write_time(GString *text, gint64 time) {
  g_autoptr(GDateTime) second = g_date_time_new_from_unix_utc(time / G_USEC_PER_SEC);
  g_autofree char *stamp = second ? g_date_time_format(second, "%FT%T") : NULL;
  if (stamp)
    g_string_append_printf(text, "saved=%s.%06dZ\n", stamp, (int)(time % G_USEC_PER_SEC));
}

static void write_main(GString *text, const HeartsSave *save) {
  const HeartsSetup *setup = hearts_record_get_setup(save->record);
  g_string_append_printf(text, "[" GROUP_MAIN "]\nformat=%d\n", HEARTS_SAVE_FORMAT);
  if (*save->name)
    hearts_key_file_append(text, "name", save->name);
  if (save->time > 0)
    write_time(text, save->time);
  hearts_key_file_append(text, "kind", kind_codes[hearts_kind_of(save->record)]);
  hearts_key_file_append(text, "level", hearts_level_code(setup->level));
  hearts_key_file_append(text, "id", hearts_record_get_id(save->record));
  hearts_key_file_append(text, "seed", hearts_record_get_seed(save->record));
}

static void write_rules(GString *text, const HeartsRules *rules) {
  g_string_append(text, "\n[" GROUP_RULES "]\n");
  for (int i = 0; hearts_rules_key(i); i++) {
    g_autofree char *value = hearts_rules_get(rules, hearts_rules_key(i));
    hearts_key_file_append(text, hearts_rules_key(i), value);
  }
}

static void write_help(GString *text, HeartsHelp help) {
  if (help)
    g_string_append(text, "\n[" GROUP_HELP "]\n");
  for (size_t i = 0; i < G_N_ELEMENTS(help_keys); i++)
    if (help & (1 << i))
      hearts_key_file_append(text, help_keys[i], "yes");
}

static void write_cards(GString *text, const char *key, const HeartsCard *cards, int count) {
  g_string_append(text, key);
  for (int i = 0; i < count; i++) {
    g_string_append_c(text, i ? ',' : '=');
    g_string_append_len(text, hearts_card_code(cards[i]), 2);
  }
  g_string_append_c(text, '\n');
}

/* Returns how many passes it wrote. */
static int write_passes(GString *text, const HeartsHand *hand) {
  int passes = 0;
  HEARTS_FOR_EACH_SEAT (seat) {
    HeartsCard cards[HEARTS_PASS_SIZE];
    int count = 0;
    HEARTS_FOR_EACH_CARD (card, hand->views[seat].gave)
      cards[count++] = card;
    if (count)
      write_cards(text, pass_keys[seat], cards, count);
    passes += count > 0;
  }
  return passes;
}

/* Returns how many plays it wrote. */
static int write_tricks(GString *text, const HeartsView *view) {
  for (int first = 0; first < view->tricks.count; first += HEARTS_N_SEATS) {
    HeartsCard cards[HEARTS_N_SEATS];
    int count = MIN(HEARTS_N_SEATS, view->tricks.count - first);
    for (int i = 0; i < count; i++)
      cards[i] = (guint8)view->plays[first + i].card;
    write_cards(text, trick_keys[first / HEARTS_N_SEATS], cards, count);
  }
  return view->tricks.count;
}

GBytes *hearts_save_write(const HeartsSave *save) {
  GString *text = g_string_new(NULL);
  write_main(text, save);
  write_rules(text, &hearts_record_get_setup(save->record)->rules);
  write_help(text, hearts_record_get_help(save->record));

  int n_hands = hearts_record_get_n_hands(save->record);
  int actions = 0;
  for (int i = 0; i < n_hands; i++) {
    const HeartsRecordedHand *recorded = hearts_record_get_hand(save->record, i);
    g_autofree char *key = hearts_key_format(&recorded->key);
    g_string_append_printf(text, "\n[" GROUP_HAND "%d]\nkey=%s\n", i + 1, key);
    actions += write_passes(text, &recorded->hand);
    actions += write_tricks(text, &recorded->hand.views[0]);
    if (recorded->unchosen)
      g_string_append_printf(text, "unchosen=%d\n", recorded->unchosen);
  }
  g_string_append_printf(text, "\n[" GROUP_END "]\nhands=%d\nactions=%d\n", n_hands, actions);
  return g_string_free_to_bytes(text);
}

static GBytes *write_record(const HeartsRecord *record) {
  g_autoptr(HeartsSave) save = hearts_save_new(record, NULL, 0);
  return hearts_save_write(save);
}

gboolean hearts_records_equal(const HeartsRecord *one, const HeartsRecord *other) {
  g_autoptr(GBytes) one_text = write_record(one);
  g_autoptr(GBytes) other_text = write_record(other);
  return g_bytes_equal(one_text, other_text);
}
