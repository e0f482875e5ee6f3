/* The rules of one game: a value for each option of rules/options.h. A preset is a named set. */
#pragma once

#include "rules/shape.h"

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

/* The `moon` option. */
typedef enum {
  HEARTS_MOON_ADD,
  HEARTS_MOON_SUBTRACT,
  HEARTS_MOON_SAFE /* add, unless that loses the shooter the match */
} HeartsMoonRule;

typedef struct {
  gboolean early_heart_with_queen; /* early-heart=only-points */
  gboolean ties_play_on;           /* ties=play-on */
  int target;
  int passing;      /* a HeartsDirection or HEARTS_PASS_CYCLE */
  int moon;         /* a HeartsMoonRule */
  gboolean omnibus; /* ask the shape for its bonus cards */
  gboolean queen_breaks;
  gboolean first_trick_points;
  gboolean no_trick_bonus;
  int seating;       /* players: a HeartsSeating; ask the shape for its seats */
  int point_scale;   /* points: a HeartsPointScale; ask the shape for its points */
  gboolean partners; /* ask the shape for its sides */
  gboolean sun;
  gboolean exact_target;
} HeartsRules;

typedef enum {
  HEARTS_PRESET_HARBOR,
  HEARTS_PRESET_CLASSIC,
  HEARTS_PRESET_THREE_HANDED,
  HEARTS_PRESET_PARTNERS,
  HEARTS_PRESET_SPOT,
  HEARTS_PRESET_BLACK_MARIA,
  HEARTS_PRESET_CUSTOM
} HeartsPreset;

/* The seats, the deck and the points of a game under these rules. It is never freed. */
static inline const HeartsShape *hearts_rules_shape(const HeartsRules *rules) {
  return &hearts_shapes[rules->seating][rules->point_scale][rules->omnibus][rules->partners];
}

/* Whether the options go together: partners need four players, and a pass across an even number. */
gboolean hearts_rules_check(const HeartsRules *rules, GError **error);

/* The rules of a preset other than Custom. Harbor has every option at its default. */
HeartsRules hearts_rules_for_preset(HeartsPreset preset);

/* Which preset these rules are. */
HeartsPreset hearts_rules_preset(const HeartsRules *rules);

/* "harbor", "classic", "three-handed", "partners", "spot", "black-maria" or "custom". */
const char *hearts_preset_code(HeartsPreset preset);

/* Sets every option from such a code, other than "custom", in either case. */
gboolean hearts_rules_set_preset(HeartsRules *rules, const char *code, GError **error);

/* The key of option number `index`, such as "moon"; NULL after the last. */
const char *hearts_rules_key(int index);

/* The value of a known option as text, such as "subtract". */
char *hearts_rules_get(const HeartsRules *rules, const char *key);

/* Sets one option from text in either case. A refusal changes nothing. After the last one,
 * call hearts_rules_check(). */
gboolean hearts_rules_set(HeartsRules *rules, const char *key, const char *value, GError **error);

/* The pass of a match's hand, counted from 0. */
HeartsDirection hearts_rules_direction(const HeartsRules *rules, int hand);

/* "left", "right", "across" or "none". */
const char *hearts_direction_code(HeartsDirection direction);

/* Reads such a code in either case. */
gboolean hearts_direction_parse(const char *code, HeartsDirection *direction, GError **error);

/* Whether a table of this shape can pass that way. */
gboolean hearts_direction_check(const HeartsShape *shape, HeartsDirection direction,
                                GError **error);

/* The seat that `seat` passes to, and the one that passes to it; itself when nobody passes. */
HeartsSeat hearts_direction_receiver(const HeartsShape *shape, HeartsDirection direction,
                                     HeartsSeat seat);
HeartsSeat hearts_direction_giver(const HeartsShape *shape, HeartsDirection direction,
                                  HeartsSeat seat);

/* Finds `word`, in either case, in a NULL-terminated list. The refusal lists the choices. */
gboolean hearts_word_parse(const char *word, const char *const *choices, int *index,
                           GError **error);
