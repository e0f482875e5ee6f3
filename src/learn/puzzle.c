#include "config.h"

#include "learn/puzzle.h"

#include "learn/position.h"
#include "store/text.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* Made by glib-compile-resources from data/puzzles. */
GResource *hearts_puzzles_get_resource(void);

enum {
  ID_DIGITS = 8
};

enum {
  COLUMN_ID,
  COLUMN_THEME,
  COLUMN_DIFFICULTY,
  COLUMN_IDEA,
  COLUMN_ANSWER,
  COLUMN_POSITION,
  N_COLUMNS
};

static const char *const theme_codes[HEARTS_N_THEMES + 1] = {
    "void", "guard", "flush", "low", "last", "passed", "count", "stop", "shoot", "score"};

static const char *const theme_titles[HEARTS_N_THEMES] = {
    N_("Empty a Suit"),        N_("Guard Against the Queen"),
    N_("Flush the Queen Out"), N_("Low Cards and Exits"),
    N_("Last to a Trick"),     N_("Use What You Passed"),
    N_("Count a Suit"),        N_("Stop a Moon"),
    N_("Shoot the Moon"),      N_("Play the Score"),
};

static const char *const difficulty_codes[HEARTS_N_DIFFICULTIES + 1] = {"gentle", "tricky",
                                                                        "tough"};

static const char *const difficulty_titles[HEARTS_N_DIFFICULTIES] = {
    /* Translators: how difficult a puzzle is. Use other words than for the players' levels. */
    NC_("puzzle", "Gentle"), NC_("puzzle", "Tricky"), NC_("puzzle", "Tough")};

const char *hearts_theme_code(HeartsTheme theme) {
  return theme_codes[theme];
}

const char *hearts_theme_title(HeartsTheme theme) {
  return _(theme_titles[theme]);
}

const char *hearts_difficulty_code(HeartsDifficulty difficulty) {
  return difficulty_codes[difficulty];
}

const char *hearts_difficulty_title(HeartsDifficulty difficulty) {
  return g_dpgettext2(NULL, "puzzle", difficulty_titles[difficulty]);
}

char *hearts_puzzle_id_for(const char *position) {
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, position, -1);
  return g_strndup(digest, ID_DIGITS);
}

void hearts_puzzle_free(HeartsPuzzle *puzzle) {
  g_free(puzzle->id);
  g_free(puzzle->idea);
  g_free(puzzle->position);
  g_free(puzzle);
}

gboolean hearts_puzzle_get_position(const HeartsPuzzle *puzzle, HeartsHand *position,
                                    GError **error) {
  return hearts_position_parse(puzzle->position, position, error) &&
         ((hearts_hand_phase(position) == HEARTS_PHASE_PLAYING &&
           hearts_view_must_act(&position->views[HEARTS_SOUTH])) ||
          hearts_text_refuse_line(puzzle->position, error));
}

char *hearts_puzzle_format(const HeartsPuzzle *puzzle) {
  g_autofree char *answer = hearts_cards_format(puzzle->answer);
  return g_strjoin("\t", puzzle->id, theme_codes[puzzle->theme],
                   difficulty_codes[puzzle->difficulty], puzzle->idea, answer, puzzle->position,
                   NULL);
}

static gboolean read_line(char *line, gpointer puzzles, GError **error) {
  g_auto(GStrv) columns = g_strsplit(line, "\t", -1);
  int theme = 0, difficulty = 0;
  HeartsCards answer = 0;
  if (g_strv_length(columns) != N_COLUMNS ||
      !hearts_word_parse(columns[COLUMN_THEME], theme_codes, &theme, NULL) ||
      !hearts_word_parse(columns[COLUMN_DIFFICULTY], difficulty_codes, &difficulty, NULL) ||
      !hearts_cards_parse(columns[COLUMN_ANSWER], &answer, NULL))
    return hearts_text_refuse_line(line, error);
  HeartsPuzzle *puzzle = g_new(HeartsPuzzle, 1);
  *puzzle = (HeartsPuzzle){.id = g_strdup(columns[COLUMN_ID]),
                           .theme = theme,
                           .difficulty = difficulty,
                           .idea = g_strdup(columns[COLUMN_IDEA]),
                           .answer = answer,
                           .position = g_strdup(columns[COLUMN_POSITION])};
  g_ptr_array_add(puzzles, puzzle);
  return TRUE;
}

GPtrArray *hearts_puzzles_parse(GBytes *text, GError **error) {
  g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)hearts_puzzle_free);
  return hearts_text_read_lines(text, read_line, puzzles, error) ? g_steal_pointer(&puzzles) : NULL;
}

GPtrArray *hearts_puzzles_load_shipped(void) {
  g_autoptr(GBytes) text = g_resource_lookup_data(
      hearts_puzzles_get_resource(), "/org/harborhearts/HarborHearts/puzzles.tsv", 0, NULL);
  g_autoptr(GError) error = NULL;
  GPtrArray *puzzles = hearts_puzzles_parse(text, &error);
  g_assert_no_error(error);
  return puzzles;
}
