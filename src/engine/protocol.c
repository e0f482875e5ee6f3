#include "config.h"

#include "engine/protocol.h"

#include "engine/coaching.h"
#include "engine/position.h"
#include "rules/error.h"
#include "rules/setup.h"

#include <string.h>

enum {
  MAX_LINE_BYTES = 4096,
  ANY_NUMBER = G_MAXINT
};

typedef struct {
  const HeartsPlayer *player;
  HeartsRules rules;
  HeartsView view;
  gboolean has_position;
  HeartsAnalysis analysis; /* of the position, if it has options */
  gboolean done;
} Engine;

/* Each handler returns its answer, or NULL with an error and nothing changed. */
typedef char *Handler(Engine *engine, char **arguments, GError **error);

static char *on_name(Engine *engine, char **arguments, GError **error) {
  return g_strdup_printf("Harbor Hearts %s %s", HEARTS_VERSION,
                         hearts_level_code(engine->player->level));
}

static char *on_rules(Engine *engine, char **arguments, GError **error) {
  HeartsRules rules = engine->rules;
  if (!hearts_rules_set_preset(&rules, arguments[0], error))
    return NULL;
  for (char **option = arguments + 1; *option; option++) {
    const char *value = hearts_engine_split_pair(*option, error);
    if (!value || !hearts_rules_set(&rules, *option, value, error))
      return NULL;
  }
  if (!hearts_rules_check(&rules, error))
    return NULL;
  engine->rules = rules;
  engine->has_position = FALSE;
  return g_strdup("");
}

static char *on_position(Engine *engine, char **arguments, GError **error) {
  if (!hearts_engine_parse_position(arguments, &engine->rules, &engine->view, error))
    return NULL;
  engine->has_position = TRUE;
  engine->analysis.n_options = 0;
  return g_strdup("");
}

static gboolean check_position(const Engine *engine, GError **error) {
  return engine->has_position ||
         hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, "no position is set");
}

static gboolean check_turn(const Engine *engine, GError **error) {
  if (!check_position(engine, error))
    return FALSE;
  if (engine->view.phase == HEARTS_PHASE_OVER)
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, "the hand is over");
  return hearts_view_must_act(&engine->view) ||
         hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, "it is the turn of seat %d",
                       engine->view.tricks.turn);
}

static char *on_legal(Engine *engine, char **arguments, GError **error) {
  return check_turn(engine, error) ? hearts_cards_format(hearts_view_legal(&engine->view)) : NULL;
}

static char *on_go(Engine *engine, char **arguments, GError **error) {
  if (!check_turn(engine, error))
    return NULL;
  return hearts_cards_format(hearts_player_choose(engine->player, &engine->view));
}

/* The analysis is kept until the position changes. `cards` are a choice to grade, or none. */
static const HeartsAnalysis *analyse(Engine *engine, HeartsCards cards) {
  HeartsSearch search = HEARTS_COACH_SEARCH;
  search.seed = engine->player->seed;
  search.threads = engine->player->threads;
  if (!engine->analysis.n_options || engine->view.phase == HEARTS_PHASE_PASSING)
    engine->analysis = hearts_analysis_find(&search, &engine->view, cards);
  return &engine->analysis;
}

static char *on_hint(Engine *engine, char **arguments, GError **error) {
  return check_turn(engine, error) ? hearts_engine_format_hint(analyse(engine, 0)) : NULL;
}

static gboolean check_choice(const HeartsView *view, HeartsCards cards, GError **error) {
  HeartsView after = *view;
  return view->phase == HEARTS_PHASE_PASSING
             ? hearts_view_pass(&after, cards, error)
             : hearts_view_play_by(&after, view->seat, cards, error);
}

static char *on_grade(Engine *engine, char **arguments, GError **error) {
  HeartsCards cards = 0;
  if (!check_turn(engine, error) || !hearts_cards_parse(arguments[0], &cards, error) ||
      !check_choice(&engine->view, cards, error))
    return NULL;
  return hearts_engine_format_grade(analyse(engine, cards), cards);
}

static gboolean check_over(const Engine *engine, GError **error) {
  return check_position(engine, error) &&
         (engine->view.phase == HEARTS_PHASE_OVER ||
          hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN,
                        "the hand is not over: %d of %d cards are played",
                        engine->view.tricks.count, hearts_view_shape(&engine->view)->n_cards));
}

static char *format_by_seat(const Engine *engine, const int numbers[HEARTS_MAX_SEATS]) {
  GString *list = g_string_new(NULL);
  HEARTS_FOR_EACH_SEAT (seat, hearts_rules_shape(&engine->rules))
    g_string_append_printf(list, "%s%d", seat ? "," : "", numbers[seat]);
  return g_string_free(list, FALSE);
}

static char *on_score(Engine *engine, char **arguments, GError **error) {
  if (!check_over(engine, error))
    return NULL;
  HeartsResult result = hearts_result_of(&engine->view);
  return format_by_seat(engine, result.scores);
}

static char *on_totals(Engine *engine, char **arguments, GError **error) {
  if (!check_over(engine, error))
    return NULL;
  if (!engine->view.stakes.in_match) {
    hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, "the position has no scores to add to");
    return NULL;
  }
  HeartsResult result = hearts_result_of(&engine->view);
  return format_by_seat(engine, result.totals);
}

static char *on_winners(Engine *engine, char **arguments, GError **error) {
  int totals[HEARTS_MAX_SEATS];
  if (!hearts_engine_parse_totals(hearts_rules_shape(&engine->rules), arguments[0], totals, error))
    return NULL;
  HeartsSeats winners = hearts_score_winners(&engine->rules, totals);
  GString *list = g_string_new(winners ? "" : "-");
  HEARTS_FOR_EACH_SEAT (seat, hearts_rules_shape(&engine->rules))
    if (winners & HEARTS_SEAT(seat))
      g_string_append_printf(list, "%s%d", list->len ? "," : "", seat);
  return g_string_free(list, FALSE);
}

static char *on_quit(Engine *engine, char **arguments, GError **error) {
  engine->done = TRUE;
  return g_strdup("");
}

typedef struct {
  const char *name;
  Handler *handle;
  int min_arguments;
  int max_arguments;
  const char *usage; /* what follows the name */
} Request;

static const Request requests[] = {
    {"name", on_name, 0, 0, ""},
    {"rules", on_rules, 1, ANY_NUMBER, " harbor|classic [KEY=VALUE…]"},
    {"position", on_position, 1, ANY_NUMBER, " FIELD=VALUE…"},
    {"legal", on_legal, 0, 0, ""},
    {"go", on_go, 0, 0, ""},
    {"hint", on_hint, 0, 0, ""},
    {"grade", on_grade, 1, 1, " CARDS"},
    {"score", on_score, 0, 0, ""},
    {"totals", on_totals, 0, 0, ""},
    {"winners", on_winners, 1, 1, " TOTAL,TOTAL…"},
    {"quit", on_quit, 0, 0, ""},
};

static const Request *find_request(const char *word, GError **error) {
  const char *names[G_N_ELEMENTS(requests) + 1] = {NULL};
  for (size_t i = 0; i < G_N_ELEMENTS(requests); i++)
    names[i] = requests[i].name;
  int index = 0;
  return hearts_word_parse(word, names, &index, error) ? &requests[index] : NULL;
}

static char *dispatch(Engine *engine, char **words, GError **error) {
  const Request *request = find_request(words[0], error);
  if (!request)
    return NULL;
  int count = (int)g_strv_length(words + 1);
  if (count < request->min_arguments || count > request->max_arguments) {
    hearts_refuse(error, HEARTS_ERROR_SYNTAX, "usage: %s%s", request->name, request->usage);
    return NULL;
  }
  return request->handle(engine, words + 1, error);
}

typedef struct {
  char text[MAX_LINE_BYTES + 2]; /* room for a CR and the NUL */
  size_t length;                 /* above the limit if the line did not fit */
} Line;

/* Reads up to the next line break, dropping what does not fit. FALSE at the end of input. */
static gboolean read_line(FILE *input, Line *line) {
  gboolean cut = FALSE;
  int byte;
  line->length = 0;
  while ((byte = getc_unlocked(input)) != EOF && byte != '\n') {
    cut = line->length > MAX_LINE_BYTES;
    if (!cut)
      line->text[line->length++] = (char)byte;
  }
  if (!cut && line->length > 0 && line->text[line->length - 1] == '\r')
    line->length--;
  line->text[line->length] = '\0';
  return byte != EOF || line->length > 0;
}

/* Cuts a line into words, in place, and lists them with a NULL after the last. */
static GPtrArray *split_words(char *text) {
  GPtrArray *words = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  char *rest = NULL;
  for (char *word; (word = strtok_r(text, " \t\r", &rest)); text = NULL)
    g_ptr_array_add(words, word);
  return words;
}

/* The reply to a line, or NULL if it gets none. */
static char *reply_to(Engine *engine, Line *line) {
  if (line->length > MAX_LINE_BYTES)
    return g_strdup_printf("? the line is longer than %d bytes", MAX_LINE_BYTES);
  if (strlen(line->text) != line->length)
    return g_strdup("? the line contains a NUL byte");
  g_autoptr(GPtrArray) words = split_words(line->text);
  if (words->len == 0)
    return NULL;

  g_autoptr(GError) error = NULL;
  g_autofree char *answer = dispatch(engine, (char **)words->pdata, &error);
  if (!answer)
    return g_strconcat("? ", error->message, NULL);
  return engine->done ? NULL : g_strconcat(*answer ? "= " : "=", answer, NULL);
}

gboolean hearts_engine_serve(const HeartsPlayer *player, FILE *input, FILE *output) {
  Engine engine = {.player = player, .rules = hearts_rules_for_preset(HEARTS_PRESET_HARBOR)};
  Line line;
  while (!engine.done && read_line(input, &line)) {
    g_autofree char *reply = reply_to(&engine, &line);
    if (reply && (fprintf(output, "%s\n", reply) < 0 || fflush(output) != 0))
      return FALSE;
  }
  return !ferror(input);
}
