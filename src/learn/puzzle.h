/* The puzzles that come with the game, and their text. docs/puzzles.md gives the format. */
#pragma once

#include "rules/hand.h"

/* The ideas of the course. */
typedef enum {
  HEARTS_THEME_VOID,
  HEARTS_THEME_GUARD,
  HEARTS_THEME_FLUSH,
  HEARTS_THEME_LOW,
  HEARTS_THEME_LAST,
  HEARTS_THEME_PASSED,
  HEARTS_THEME_COUNT,
  HEARTS_THEME_STOP,
  HEARTS_THEME_SHOOT,
  HEARTS_THEME_SCORE,
  HEARTS_N_THEMES,
} HeartsTheme;

/* By the levels that find the answer. */
typedef enum {
  HEARTS_DIFFICULTY_GENTLE, /* Normal does */
  HEARTS_DIFFICULTY_TRICKY, /* Hard does, and Normal does not */
  HEARTS_DIFFICULTY_TOUGH,  /* neither does */
  HEARTS_N_DIFFICULTIES,
} HeartsDifficulty;

typedef struct {
  char *id;
  HeartsTheme theme;
  HeartsDifficulty difficulty;
  char *idea;         /* the miner's name for the reason */
  HeartsCards answer; /* the card, with those that come to the same */
  char *position;     /* as in learn/position.h, with South to play */
} HeartsPuzzle;

/* A theme as it is stored, such as "void", and as the player reads of it. */
const char *hearts_theme_code(HeartsTheme theme);
const char *hearts_theme_title(HeartsTheme theme);

/* The same for a difficulty. */
const char *hearts_difficulty_code(HeartsDifficulty difficulty);
const char *hearts_difficulty_title(HeartsDifficulty difficulty);

/* Eight hexadecimal digits that stand for the text of a position. */
char *hearts_puzzle_id_for(const char *position);

void hearts_puzzle_free(HeartsPuzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsPuzzle, hearts_puzzle_free)

/* Reads a puzzle's position, and refuses one in which South has no card to play. */
gboolean hearts_puzzle_get_position(const HeartsPuzzle *puzzle, HeartsHand *position,
                                    GError **error);

/* A puzzle's line, without its end. */
char *hearts_puzzle_format(const HeartsPuzzle *puzzle);

/* Reads such lines into an array of HeartsPuzzle. The positions are left as text. */
GPtrArray *hearts_puzzles_parse(GBytes *text, GError **error);

/* Reads the puzzles that are compiled in. */
GPtrArray *hearts_puzzles_load_shipped(void);
