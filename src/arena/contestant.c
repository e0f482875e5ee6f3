#include "arena/contestant.h"

#include "arena/baselines.h"
#include "arena/child.h"
#include "rules/error.h"
#include "rules/options.h"

#include <time.h>

enum {
  HASH_DIGITS = 16
};

struct HeartsContestant {
  char *command;
  HeartsBaseline *baseline; /* or else the rest */
  char **argv;
  HeartsChild *child;
  int patience;
  gint64 cpu_time; /* after its last answer */
};

void hearts_contestant_free(HeartsContestant *contestant) {
  g_clear_pointer(&contestant->child, hearts_child_free);
  g_strfreev(contestant->argv);
  g_free(contestant->command);
  g_free(contestant);
}

/* What follows the "=" of the next reply. */
static const char *read_answer(HeartsContestant *contestant, GError **error) {
  const char *line = hearts_child_read(contestant->child, contestant->patience, error);
  if (!line)
    return NULL;
  if (*line == '=')
    return line + 1 + strspn(line + 1, " \t");
  g_autofree char *text = g_utf8_make_valid(line, -1);
  hearts_refuse(error, HEARTS_ERROR_SYNTAX,
                *line == '?' ? "It refused: “%s”" : "It wrote “%s”, which is not a reply", text);
  return NULL;
}

static gboolean start(HeartsContestant *contestant, const HeartsRules *rules, GError **error) {
  if (!g_shell_parse_argv(contestant->command, NULL, &contestant->argv, error) ||
      !(contestant->child = hearts_child_new(contestant->argv, error)))
    return FALSE;
  /* Only what differs, so that an engine need not know the options that it is not to play. */
  HeartsRules harbor = hearts_rules_for_preset(HEARTS_PRESET_HARBOR);
  g_autofree char *options = hearts_rules_format_difference(rules, &harbor);
  g_autofree char *request =
      g_strconcat("rules harbor", *options ? " " : "", g_strdelimit(options, ",", ' '), "\n", NULL);
  hearts_child_write(contestant->child, request);
  if (!read_answer(contestant, error))
    return FALSE;
  contestant->cpu_time = hearts_child_get_cpu_time(contestant->child);
  return TRUE;
}

HeartsContestant *hearts_contestant_new(const char *command, const HeartsRules *rules, int patience,
                                        GError **error) {
  HeartsContestant *contestant = g_new0(HeartsContestant, 1);
  contestant->command = g_strdup(command);
  contestant->baseline = hearts_baseline_find(command);
  contestant->patience = patience;
  if (contestant->baseline || start(contestant, rules, error))
    return contestant;
  g_prefix_error(error, "“%s”: ", command);
  hearts_contestant_free(contestant);
  return NULL;
}

/* NULL unless `path` is a file that can be read. */
static char *hash_file(const char *path) {
  g_autoptr(GMappedFile) file = path && g_file_test(path, G_FILE_TEST_IS_REGULAR)
                                    ? g_mapped_file_new(path, FALSE, NULL)
                                    : NULL;
  if (!file)
    return NULL;
  g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
  return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
}

static void append_word(GString *identity, const char *word, gboolean is_program) {
  /* The file may be the value of a flag, as in --weights=FILE. */
  const char *equals = *word == '-' ? strchr(word, '=') : NULL;
  const char *value = equals ? equals + 1 : word;
  g_autofree char *path = is_program ? g_find_program_in_path(word) : g_strdup(value);
  g_autofree char *hash = hash_file(path);
  g_autofree char *plain = hash ? g_strndup(word, value - word) : g_strdup(word);
  g_autofree char *escaped = g_strescape(plain, NULL);
  if (hash)
    g_string_append_printf(identity, "%s<file %.*s> ", escaped, HASH_DIGITS, hash);
  else
    g_string_append_printf(identity, strchr(word, ' ') ? "\"%s\" " : "%s ", escaped);
}

char *hearts_contestant_identify(HeartsContestant *contestant, GError **error) {
  if (contestant->baseline)
    return g_strdup(contestant->command);
  hearts_child_write(contestant->child, "name\n");
  const char *name = read_answer(contestant, error);
  if (!name) {
    g_prefix_error(error, "“%s”, asked its name: ", contestant->command);
    return NULL;
  }
  GString *identity = g_string_new(NULL);
  for (char **word = contestant->argv; *word; word++)
    append_word(identity, *word, word == contestant->argv);
  g_autofree char *escaped = g_strescape(name, NULL);
  g_string_append_printf(identity, "(%s)", escaped);
  return g_string_free(identity, FALSE);
}

static void append_cards(GString *text, const char *field, HeartsCards cards) {
  g_autofree char *list = hearts_cards_format(cards);
  g_string_append(text, field);
  g_string_append(text, list);
}

static GString *position_of(const HeartsView *view) {
  GString *text = g_string_sized_new(512);
  g_string_append_printf(text, "position seat=%d pass=%s", view->seat,
                         hearts_direction_code(view->stakes.direction));
  append_cards(text, " dealt=", view->dealt);
  if (view->stakes.in_match)
    HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
      g_string_append_printf(text, "%s%d", seat ? "," : " scores=", view->stakes.totals[seat]);
  if (view->phase == HEARTS_PHASE_PASSING)
    return text;
  if (view->gave) {
    append_cards(text, " gave=", view->gave);
    append_cards(text, " got=", view->got);
  }
  g_string_append_printf(text, " opener=%d", view->tricks.count ? view->plays[0].seat : view->seat);
  for (int i = 0; i < view->tricks.count; i++) {
    g_string_append(text, i ? "," : " plays=");
    g_string_append(text, hearts_card_code(view->plays[i].card));
  }
  return text;
}

static gboolean ask(HeartsContestant *contestant, HeartsHand *hand, HeartsSeat seat,
                    GError **error) {
  g_autoptr(GString) request = g_string_append(position_of(&hand->views[seat]), "\ngo\n");
  hearts_child_write(contestant->child, request->str);
  const char *answer = read_answer(contestant, error) ? read_answer(contestant, error) : NULL;
  if (!answer)
    return FALSE;
  HeartsAction action = hearts_action_for(&hand->views[seat], 0);
  if (hearts_cards_parse(answer, &action.cards, error) && hearts_hand_act(hand, &action, error))
    return TRUE;
  g_autofree char *excerpt = hearts_error_excerpt(answer, -1);
  g_prefix_error(error, "It chose “%s”, which is not legal: ", excerpt);
  return FALSE;
}

static gint64 now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (gint64)time.tv_sec * 1000000000 + time.tv_nsec;
}

gboolean hearts_contestant_act(HeartsContestant *contestant, HeartsHand *hand, HeartsSeat seat,
                               HeartsChoiceTime *time, GError **error) {
  const HeartsView *view = &hand->views[seat];
  if (contestant->baseline) {
    HeartsAction action = hearts_action_for(view, contestant->baseline(view));
    *time = (HeartsChoiceTime){0};
    return hearts_hand_act(hand, &action, error);
  }

  gint64 began = now();
  g_autoptr(GError) fault = NULL;
  if (!ask(contestant, hand, seat, &fault)) {
    g_autoptr(GString) position = position_of(view);
    return hearts_refuse(error, HEARTS_ERROR_ILLEGAL, "“%s”: %s\nIt had been sent: %s",
                         contestant->command, fault->message, position->str);
  }
  gint64 cpu_time = MAX(hearts_child_get_cpu_time(contestant->child), contestant->cpu_time);
  *time = (HeartsChoiceTime){now() - began, cpu_time - contestant->cpu_time};
  contestant->cpu_time = cpu_time;
  return TRUE;
}
