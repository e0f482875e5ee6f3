#include "config.h"

#include "store/save.h"

#include "rules/error.h"
#include "rules/options.h"
#include "store/file.h"
#include "store/key-file.h"
#include "store/save-keys.h"
#include "store/text.h"

#include <glib/gi18n.h>

/* Later years have no local time in some zones. */
enum {
  LAST_YEAR = 9000
};

typedef struct {
  GKeyFile *file;
  HeartsRecord *record;
  const HeartsShape *shape;
  int actions;
  gboolean help_is_placed; /* some hand says which of its turns were assisted */
} Replay;

/* Names the key that `error` is about, and returns FALSE. */
static gboolean blame_key(const char *group, const char *key, GError **error) {
  g_prefix_error(error, "[%s] %s: ", group, key);
  return FALSE;
}

/* The format is judged before any fault further down, which a later format may not count as one. */
static gboolean parse_text(GKeyFile *file, GBytes *bytes, GError **error) {
  if (g_bytes_get_size(bytes) == 0)
    return hearts_store_damaged(error, _("The file is empty"));
  g_autoptr(GError) fault = NULL;
  hearts_key_file_parse(file, bytes, &fault);

  int format = 0;
  if (hearts_key_file_get_number(file, GROUP_MAIN, "format", 1, &format, NULL) &&
      format > HEARTS_SAVE_FORMAT) {
    g_set_error_literal(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_NEWER,
                        _("This game was saved by a newer version of Harbor Hearts"));
    return FALSE;
  }
  if (!g_key_file_has_group(file, GROUP_MAIN))
    return hearts_store_damaged(error, "%s%s%s", _("This is not a Harbor Hearts game"),
                                fault ? ": " : "", fault ? fault->message : "");
  if (fault)
    return hearts_store_damaged(error, "%s", fault->message);
  if (!g_key_file_has_key(file, GROUP_END, "actions", NULL))
    return hearts_store_damaged(error, _("The file is cut short: its closing count is missing"));
  return hearts_key_file_get_number(file, GROUP_MAIN, "format", 1, &format, error);
}

/* A missing option has its default. An unknown one is refused, and so is a file without the
 * section, because either may be a misspelling that would replay a different game. */
static gboolean read_rules(GKeyFile *file, HeartsRules *rules, GError **error) {
  g_auto(GStrv) keys = g_key_file_get_keys(file, GROUP_RULES, NULL, NULL);
  if (!keys)
    /* Translators: a section of a file, such as “[rules]”. */
    return hearts_store_damaged(error, _("[%s] is missing"), GROUP_RULES);
  *rules = hearts_rules_default();
  for (char **key = keys; *key; key++) {
    g_autofree char *value = hearts_key_file_get(file, GROUP_RULES, *key, error);
    if (!value)
      return FALSE;
    if (!hearts_rules_set(rules, *key, value, error)) {
      g_prefix_error(error, "[%s] ", GROUP_RULES);
      return FALSE;
    }
  }
  if (hearts_rules_check(rules, error))
    return TRUE;
  g_prefix_error(error, "[%s]: ", GROUP_RULES);
  return FALSE;
}

static gboolean read_setup(GKeyFile *file, HeartsSetup *setup, GError **error) {
  g_autofree char *kind = hearts_key_file_get(file, GROUP_MAIN, "kind", error);
  g_autofree char *level = kind ? hearts_key_file_get(file, GROUP_MAIN, "level", error) : NULL;
  if (!level)
    return FALSE;
  if (!hearts_word_parse(kind, kind_codes, &setup->practice, error))
    return blame_key(GROUP_MAIN, "kind", error);
  return read_rules(file, &setup->rules, error) &&
         (hearts_lineup_parse(level, hearts_rules_shape(&setup->rules), &setup->lineup, error) ||
          blame_key(GROUP_MAIN, "level", error));
}

static HeartsRecord *begin_record(GKeyFile *file, GError **error) {
  HeartsSetup setup = {0};
  g_autofree char *id = hearts_key_file_get(file, GROUP_MAIN, "id", error);
  g_autofree char *seed = id ? hearts_key_file_get(file, GROUP_MAIN, "seed", error) : NULL;
  if (!seed || !(hearts_seed_check(seed, error) || blame_key(GROUP_MAIN, "seed", error)) ||
      !read_setup(file, &setup, error))
    return NULL;
  return hearts_record_new(&setup, id, seed);
}

static gboolean read_help(GKeyFile *file, HeartsRecord *record, GError **error) {
  for (size_t i = 0; i < G_N_ELEMENTS(help_keys); i++) {
    g_autofree char *text = hearts_key_file_get_or(file, GROUP_HELP, help_keys[i], "no", error);
    int used = FALSE;
    if (!text)
      return FALSE;
    if (!hearts_word_parse(text, (const char *[]){"no", "yes", NULL}, &used, error))
      return blame_key(GROUP_HELP, help_keys[i], error);
    hearts_record_add_help(record, used << i);
  }
  return TRUE;
}

static gboolean read_time(GKeyFile *file, gint64 *time, GError **error) {
  g_autofree char *text =
      hearts_key_file_get_or(file, GROUP_MAIN, "saved", "1970-01-01T00:00:00Z", error);
  if (!text)
    return FALSE;
  g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
  g_autofree char *upper = g_ascii_strup(text, -1);
  g_autoptr(GDateTime) date = g_date_time_new_from_iso8601(upper, utc);
  if (!date || g_date_time_to_unix(date) < 0 || g_date_time_get_year(date) > LAST_YEAR) {
    g_autofree char *excerpt = hearts_error_excerpt(text, -1);
    hearts_store_damaged(error, _("“%s” is not a time such as 2026-01-31T18:30:00Z"), excerpt);
    return blame_key(GROUP_MAIN, "saved", error);
  }
  *time = g_date_time_to_unix(date) * G_USEC_PER_SEC + g_date_time_get_microsecond(date);
  return TRUE;
}

/* The cards or words of a key, with only commas between them. */
static char *get_list(GKeyFile *file, const char *group, const char *key, GError **error) {
  char *text = hearts_key_file_get(file, group, key, error);
  if (!text)
    return NULL;
  char *end = text;
  for (const char *at = g_strdelimit(text, " \t", ','); *at; at++)
    if (*at != ',' || (end > text && at[1] && at[1] != ','))
      *end++ = *at;
  *end = '\0';
  return text;
}

static gboolean act(Replay *replay, HeartsAction action, GError **error) {
  replay->actions++;
  return hearts_record_act(replay->record, &action, error);
}

static gboolean read_card_set(GKeyFile *file, const char *group, const char *key,
                              HeartsCards *cards, GError **error) {
  g_autofree char *text = get_list(file, group, key, error);
  return text && (hearts_cards_parse(text, cards, error) || blame_key(group, key, error));
}

static gboolean replay_pass(Replay *replay, const char *group, HeartsSeat seat, GError **error) {
  HeartsAction pass = {HEARTS_ACTION_PASS, seat};
  g_autofree char *key = pass_key(replay->shape, seat);
  if (!g_key_file_has_key(replay->file, group, key, NULL))
    return TRUE;
  return read_card_set(replay->file, group, key, &pass.cards, error) &&
         (act(replay, pass, error) || blame_key(group, key, error));
}

static gboolean read_picked(Replay *replay, const char *group, GError **error) {
  HeartsCards picked = 0;
  if (!g_key_file_has_key(replay->file, group, "picked", NULL))
    return TRUE;
  return read_card_set(replay->file, group, "picked", &picked, error) &&
         (hearts_record_set_picked(replay->record, picked, error) ||
          blame_key(group, "picked", error));
}

static gboolean replay_play(Replay *replay, HeartsCard card, GError **error) {
  const HeartsTricks *tricks = hearts_hand_tricks(hearts_record_get_current(replay->record));
  if (act(replay, (HeartsAction){HEARTS_ACTION_PLAY, tricks->turn, HEARTS_CARD(card)}, error))
    return TRUE;
  /* Translators: the place of a fault in a saved game. Its cause follows. */
  g_prefix_error(error, _("hand %d, play %d: "), hearts_record_get_n_hands(replay->record),
                 tricks->count + 1);
  return FALSE;
}

static gboolean replay_trick(Replay *replay, const char *group, int trick, GError **error) {
  if (!g_key_file_has_key(replay->file, group, trick_keys[trick], NULL))
    return TRUE;
  g_autofree char *text = get_list(replay->file, group, trick_keys[trick], error);
  if (!text)
    return FALSE;
  HeartsCard cards[HEARTS_MAX_SEATS];
  int count = hearts_card_list_parse(text, cards, replay->shape->n_seats, error);
  int played = hearts_hand_tricks(hearts_record_get_current(replay->record))->count;
  if (count < 0 || (played != trick * replay->shape->n_seats &&
                    !hearts_store_damaged(error, _("The trick before is not finished"))))
    return blame_key(group, trick_keys[trick], error);
  for (int i = 0; i < count; i++)
    if (!replay_play(replay, cards[i], error))
      return FALSE;
  return TRUE;
}

static gboolean replay_deal(Replay *replay, const char *group, GError **error) {
  g_autofree char *text = hearts_key_file_get(replay->file, group, "key", error);
  HeartsKey key;
  if (!text)
    return FALSE;
  if (hearts_key_parse(text, &key, error) && hearts_record_deal(replay->record, &key, error))
    return TRUE;
  g_prefix_error(error, "[%s]: ", group);
  return FALSE;
}

static gboolean read_unchosen(Replay *replay, const char *group, GError **error) {
  int count = 0;
  if (g_key_file_has_key(replay->file, group, "unchosen", NULL) &&
      !hearts_key_file_get_number(replay->file, group, "unchosen", 0, &count, error))
    return FALSE;
  hearts_record_set_unchosen(replay->record, MIN(count, replay->shape->n_cards));
  return TRUE;
}

static gboolean read_assisted(Replay *replay, const char *group, GError **error) {
  if (!g_key_file_has_key(replay->file, group, "assisted", NULL))
    return TRUE;
  g_autofree char *text = get_list(replay->file, group, "assisted", error);
  if (!text)
    return FALSE;
  g_auto(GStrv) words = g_strsplit(text, ",", -1);
  HeartsTurns turns = 0;
  for (char **word = words; *word; word++) {
    guint64 trick = 0;
    if (g_ascii_strcasecmp(*word, TURN_PASS) != 0 &&
        !g_ascii_string_to_unsigned(*word, 10, 1, replay->shape->hand_size, &trick, NULL))
      return hearts_text_refuse_line(*word, error) || blame_key(group, "assisted", error);
    turns |= 1U << trick;
  }
  hearts_record_set_assisted(replay->record, turns);
  replay->help_is_placed |= turns != 0;
  return TRUE;
}

static gboolean replay_hand(Replay *replay, int number, GError **error) {
  g_autofree char *group = g_strdup_printf(GROUP_HAND "%d", number);
  gboolean valid = replay_deal(replay, group, error);
  HEARTS_FOR_EACH_SEAT (seat, replay->shape)
    valid = valid && replay_pass(replay, group, seat, error);
  for (int trick = 0; trick < replay->shape->hand_size; trick++)
    valid = valid && replay_trick(replay, group, trick, error);
  return valid && read_picked(replay, group, error) && read_unchosen(replay, group, error) &&
         read_assisted(replay, group, error);
}

static int count_hands(GKeyFile *file) {
  g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
  int count = 0;
  for (char **group = groups; *group; group++)
    count += g_str_has_prefix(*group, GROUP_HAND);
  return count;
}

static gboolean check_count(GKeyFile *file, const char *key, int found, GError **error) {
  int stated = 0;
  if (!hearts_key_file_get_number(file, GROUP_END, key, 0, &stated, error))
    return FALSE;
  if (stated == found)
    return TRUE;
  /* Translators: two numbers of hands, or of moves. */
  hearts_store_damaged(error, _("The closing count is %d, but the file holds %d"), stated, found);
  return blame_key(GROUP_END, key, error);
}

static gboolean replay_hands(GKeyFile *file, HeartsRecord *record, GError **error) {
  Replay replay = {file, record, hearts_rules_shape(&hearts_record_get_setup(record)->rules)};
  int n_hands = count_hands(file);
  for (int number = 1; number <= MAX(n_hands, 1); number++)
    if (!replay_hand(&replay, number, error))
      return FALSE;
  if (hearts_record_get_help(record) && !replay.help_is_placed)
    hearts_record_set_assisted(record, HEARTS_TURNS_UNKNOWN);
  return check_count(file, "hands", n_hands, error) &&
         check_count(file, "actions", replay.actions, error);
}

HeartsSave *hearts_save_parse(GBytes *bytes, GError **error) {
  g_autoptr(GKeyFile) file = g_key_file_new();
  if (!parse_text(file, bytes, error))
    return NULL;

  g_autoptr(HeartsSave) save = g_new0(HeartsSave, 1);
  g_autoptr(GError) fault = NULL;
  if ((save->name = hearts_key_file_get_or(file, GROUP_MAIN, "name", "", &fault)) &&
      read_time(file, &save->time, &fault) && (save->record = begin_record(file, &fault)) &&
      read_help(file, save->record, &fault) && replay_hands(file, save->record, &fault))
    return g_steal_pointer(&save);
  g_assert(fault);
  hearts_store_damaged(error, "%s", fault->message);
  return NULL;
}

HeartsSave *hearts_save_read(const char *path, GError **error) {
  g_autoptr(GBytes) bytes = hearts_file_read(path, HEARTS_SAVE_MAX_BYTES, error);
  return bytes ? hearts_save_parse(bytes, error) : NULL;
}
