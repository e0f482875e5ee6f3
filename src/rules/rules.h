/* The rules of one game: a value for each option of rules/options.h. A preset is a named set. */
#pragma once

#include "rules/cards.h"

/* In the order of the passing cycle. */
typedef enum {
  HEARTS_PASS_LEFT,
  HEARTS_PASS_RIGHT,
  HEARTS_PASS_ACROSS,
  HEARTS_PASS_NONE,
  HEARTS_N_DIRECTIONS,
} HeartsDirection;

/* As the `passing` option: each direction in turn. */
enum {
  HEARTS_PASS_CYCLE = HEARTS_N_DIRECTIONS
};

enum {
  HEARTS_MIN_TARGET = 25,
  HEARTS_MAX_TARGET = 500
};

typedef struct {
  gboolean early_heart_with_queen; /* early-heart=only-points */
  gboolean ties_play_on;           /* ties=play-on */
  int target;
  int passing;             /* a HeartsDirection or HEARTS_PASS_CYCLE */
  gboolean moon_subtracts; /* moon=subtract */
  gboolean omnibus;
  gboolean queen_breaks;
  gboolean first_trick_points;
  gboolean no_trick_bonus;
} HeartsRules;

typedef enum {
  HEARTS_PRESET_HARBOR,
  HEARTS_PRESET_CLASSIC,
  HEARTS_PRESET_CUSTOM
} HeartsPreset;

/* The rules of the Harbor or the Classic preset. Harbor has every option at its default. */
HeartsRules hearts_rules_for_preset(HeartsPreset preset);

/* Which preset these rules are. */
HeartsPreset hearts_rules_preset(const HeartsRules *rules);

/* "harbor", "classic" or "custom". */
const char *hearts_preset_code(HeartsPreset preset);

/* Sets every option from "harbor" or "classic", in either case. */
gboolean hearts_rules_set_preset(HeartsRules *rules, const char *code, GError **error);

/* The key of option number `index`, such as "moon"; NULL after the last. */
const char *hearts_rules_key(int index);

/* The value of a known option as text, such as "subtract". */
char *hearts_rules_get(const HeartsRules *rules, const char *key);

/* Sets one option from text in either case. A refusal changes nothing. */
gboolean hearts_rules_set(HeartsRules *rules, const char *key, const char *value, GError **error);

/* The pass of a match's hand, counted from 0. */
HeartsDirection hearts_rules_direction(const HeartsRules *rules, int hand);

/* "left", "right", "across" or "none". */
const char *hearts_direction_code(HeartsDirection direction);

/* Reads such a code in either case. */
gboolean hearts_direction_parse(const char *code, HeartsDirection *direction, GError **error);

/* The seat that `seat` passes to, and the one that passes to it; itself when nobody passes. */
HeartsSeat hearts_direction_receiver(HeartsDirection direction, HeartsSeat seat);
HeartsSeat hearts_direction_giver(HeartsDirection direction, HeartsSeat seat);

/* Finds `word`, in either case, in a NULL-terminated list. The refusal lists the choices. */
gboolean hearts_word_parse(const char *word, const char *const *choices, int *index,
                           GError **error);
