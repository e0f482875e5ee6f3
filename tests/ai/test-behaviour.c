/* Pins what one version of behaviour means: the legal cards, every level's choices, the scores and
 * the winners. A guest replays a host's computer players, so two programs that announce the same
 * version and differ in any of these would accuse each other of cheating. */
#include "ai/expert/search.h"
#include "ai/expert/weights-hash.h"
#include "ai/expert/weights-other-hash.h"
#include "ai/fingerprint.h"
#include "ai/player.h"
#include "rules/deal.h"
#include "rules/hand.h"
#include "rules/options.h"
#include "rules/score.h"

#define PINNED_VERSION 2
#define PINNED_WEIGHTS "13794c19de5cfce19b2fda6a60b7e3e2e8185953dc2067b8d2446ebbc58b65df"
#define PINNED_OTHER_WEIGHTS "91c9e5151ea323ec6daa5b4f6a4a28ce332395790d55ab8ebcb781971c0385d0"
#define PRACTICE "practice" /* the case whose hands are not part of a match */
#define EVERY_SEAT (HEARTS_SEAT(HEARTS_MAX_SEATS) - 1)

/* What a hand's result can show. */
typedef enum {
  WON_ALONE = 1 << 0,
  WIN_SHARED = 1 << 1,
  TIE_PLAYED_ON = 1 << 2,
  WON_BY_MOON = 1 << 3,
  WON_BELOW_ZERO = 1 << 4,
} Endings;

typedef struct {
  HeartsPlayer player;
  int work;          /* if not 0, Expert's search is cut down to this */
  int hands;         /* four hands have every pass direction */
  HeartsSeats seats; /* where it sits; Normal has the others */
} Subject;

static const Subject subjects[] = {
    {{HEARTS_LEVEL_EASY}, 0, 96, EVERY_SEAT},
    {{HEARTS_LEVEL_NORMAL}, 0, 96, EVERY_SEAT},
    {{HEARTS_LEVEL_HARD}, 0, 4, HEARTS_SEAT(HEARTS_SOUTH)},
    {{HEARTS_LEVEL_EXPERT, .no_search = TRUE}, 0, 48, EVERY_SEAT},
    {{HEARTS_LEVEL_EXPERT}, 3000, 4, HEARTS_SEAT(HEARTS_SOUTH)},
    {{HEARTS_LEVEL_2}, 0, 8, EVERY_SEAT},
    {{HEARTS_LEVEL_3}, 0, 8, EVERY_SEAT},
    {{HEARTS_LEVEL_5}, 0, 2, HEARTS_SEAT(HEARTS_SOUTH)},
    {{HEARTS_LEVEL_7}, 0, 8, EVERY_SEAT},
    {{HEARTS_LEVEL_8, .threads = 1}, 0, 2, HEARTS_SEAT(HEARTS_SOUTH)},
};
static const Subject *const normal = &subjects[1];

typedef struct {
  const char *name;
  const char *options;          /* changes to the Harbor table */
  int totals[HEARTS_MAX_SEATS]; /* before each hand */
  Endings endings;              /* that must come up */
  const char *digests;          /* one for each subject */
} Case;

// clang-format off
static const Case cases[] = {
    {"harbor", "", {0}, 0,
     "785a62ad 3ed5999b 18e396b6 9b63774e d08fc4d6 3a79ef04 1d4d5075 c87122fc 4b53319f 463bebb7"},
    {PRACTICE, "", {0}, 0,
     "7596ffe5 0b210545 e966cf6c dcfac314 fb98384a 5fa954a7 21b24c20 654e20c2 877ef6a1 34bd12b9"},
    {"early-heart", "early-heart=only-points", {0}, 0,
     "40e9ddef e4a6cc83 61d2b76f b2c15c59 3d4655ed 5acabed2 24baa071 79157979 f1e6cc01 33a36925"},
    {"queen-breaks", "queen-breaks=yes", {0}, 0,
     "c4a20952 f9cb3062 d5c17fd8 0b6cd7ba e189c0d9 cd6578ee 0c4da338 f6030aed 3724b5a7 f58a222f"},
    {"first-trick-points", "first-trick-points=yes", {0}, 0,
     "92b09660 cfac3120 ae00526b 52a6c1f1 f61f01b9 0ec3c59d 2c52b7ed b5d609fc 08d998fb e2bb8cd4"},
    {"omnibus", "omnibus=yes", {0}, 0,
     "19ac4650 2655c3b0 b53710f8 3a48129c 71855366 088725ef 4da9e846 6de8824e a638e4ea 6bef006f"},
    {"no-trick-bonus", "no-trick-bonus=yes", {0}, 0,
     "59c7f7a3 88961cfc e44f68b3 7135ebad 41c0b0e5 019f7888 dc9f40d3 d6399cc6 e7cb22af 48732cde"},
    {"short-match", "target=25 passing=across", {5, 12, 20, 3}, WON_ALONE,
     "f8990584 23b38cba 4bc5721f 8a0a7f1d 02384e34 31d83f9d 3123b5ac d844ed39 63d18ed6 06a967d2"},
    {"won-alone", "", {66, 60, 99, 95}, WON_ALONE,
     "b6287c2b 79f5ca6f a52bf68b 82c01fd5 23df8945 5ba645ae b9862599 f7b93c5d cddf8627 8d32e9c1"},
    {"shared-tie", "", {70, 70, 99, 99}, WIN_SHARED,
     "bd1fe918 56552311 ac48a723 9347dc5b 917104f0 0e3f95b4 92cd5124 050bbdaa 294321b0 444f3ee1"},
    {"play-on-tie", "ties=play-on", {70, 70, 99, 99}, TIE_PLAYED_ON,
     "01239195 c925a70b 08da57ca b76016c7 11fefc67 58657400 2fb45662 31cb4d8e 2fc920e4 8581317f"},
    {"moon-adds", "", {85, 70, 75, 80}, WON_BY_MOON,
     "df04c990 f19a1f38 bd2cd73d 0ebbe1c3 055123ba 8303c6fb d3019723 1d4e3bbb 16e20843 390e2379"},
    /* A moon that subtracts can end only a match that a tie has kept going. */
    {"moon-subtracts", "moon=subtract ties=play-on", {95, 80, 80, 105}, WON_BY_MOON,
     "94c534bc a09417cf b91786cb 63dff91e c6d4c0bf 9f905254 392c532d bba70806 7088f119 5e6368f6"},
    {"below-zero", "moon=subtract omnibus=yes no-trick-bonus=yes", {-26, -30, 96, -12},
     WON_BELOW_ZERO,
     "16818cf5 e7eb40a1 764c0912 bce5ac81 a48a6a6d b364a8dd 0e7c6a76 a639c81e 1e55bdbc 9b8f5bed"},
    {"three", "players=3", {70, 85, 92}, WON_ALONE,
     "89941375 12b4ec10 bd2d2cb5 7fe89bc2 164aa7d1 da788dd5 7a2e9f2f 2c932ccd cb7c0e0b 5f1b2629"},
    {"five", "players=5", {0}, 0,
     "f85fa069 43173a6f 2108b483 5cbc95ac 093d693f 241ab87f e68b98d2 12126cf9 86505186 a5c90a7e"},
    {"six", "players=6 omnibus=yes", {70, 60, 80, 95, 65, 90}, WON_ALONE,
     "438d9934 f703a904 cef16978 5561a7e7 fec71bcf 6ed52148 dd55f75a 45cb621a c6f06e19 8c793c29"},
    {"partners", "partners=yes no-trick-bonus=yes", {80, 85, 80, 85}, WON_BY_MOON,
     "56715ed7 d63e1b8d 6f560f28 3a9b6063 6da61e6d 1e525e04 48fc9bf7 1aaeb232 e5fc57a6 b78b52ef"},
    {"spot", "points=spot target=500", {400, 350, 450, 380}, WON_ALONE,
     "88650fa4 c6325cfc c2e5d703 6a2b0649 d625dc61 a54c99ec 077f0108 a78e7cac be83829a 41d0ec57"},
    {"black-maria", "players=3 points=black-maria passing=right target=150", {0}, 0,
     "4e003f02 0fd94fb0 9b161d88 57a8d77e f49fc736 cf7da615 a414f310 7a608ca5 209dbf1a fcafdc57"},
    {"sun", "sun=yes", {0}, 0,
     "b77db8a5 179c48d8 76434786 83ec4086 3a78889f 3f5c7763 92ba7303 7940630f 7391abd6 7a0fc533"},
    {"moon-safe", "moon=safe", {90, 80, 30, 50}, WON_BY_MOON,
     "3dd42fb4 a370eaf1 55dc5c8f 49a05624 ca78b88b 66cc3840 95e7030e e9ce369f 644dcbcf 1657c6f9"},
    {"exact-target", "exact-target=yes", {87, 96, 74, 60}, 0,
     "1ed03964 d7905d6c 4a8e7113 aaa201cd ef126360 f059bc77 de060f2c c43b69ef 9ae4b96e ad5d0ff0"},
};
// clang-format on

typedef struct {
  guint32 digest; /* of everything that happened, by FNV-1a */
  Endings endings;
} Transcript;

static void note(Transcript *transcript, gint64 value) {
  for (int shift = 0; shift < 64; shift += 8)
    transcript->digest = (transcript->digest ^ (guint8)((guint64)value >> shift)) * 16777619U;
}

static HeartsRules rules_of(const Case *c) {
  HeartsRules rules = hearts_rules_for_preset(HEARTS_PRESET_HARBOR);
  g_auto(GStrv) words = g_strsplit_set(c->options, " =", -1);
  for (int i = 0; words[i]; i += 2)
    g_assert_true(hearts_rules_set(&rules, words[i], words[i + 1], NULL));
  return rules;
}

/* Hands of nearly one suit each, which bring on moons and the rules for a hand of only points. */
static void deal_lopsided(const HeartsShape *shape, const HeartsKey *key,
                          HeartsCards dealt[HEARTS_MAX_SEATS]) {
  HeartsCard deck[HEARTS_N_CARDS] = {0};
  int count = 0,
      queen = hearts_cards_count(shape->deck & (HEARTS_CARD(HEARTS_QUEEN_OF_SPADES) - 1));
  HEARTS_FOR_EACH_CARD (card, shape->deck)
    deck[count++] = card;
  for (int i = 0; i <= key->bytes[31] % 8; i++) {
    int a = i ? key->bytes[2 * i] % shape->n_cards : queen;
    int b = key->bytes[2 * i + 1] % shape->n_cards;
    HeartsCard card = deck[a];
    deck[a] = deck[b];
    deck[b] = card;
  }
  memset(dealt, 0, HEARTS_MAX_SEATS * sizeof *dealt);
  for (int i = 0; i < count; i++)
    dealt[(i / shape->hand_size + key->bytes[30]) % shape->n_seats] |= HEARTS_CARD(deck[i]);
}

static HeartsHand begin_hand(const Case *c, const HeartsRules *rules, int number) {
  HeartsResult before = {0};
  memcpy(before.totals, c->totals, sizeof before.totals);
  HeartsSetup setup = {.rules = *rules, .practice = g_str_equal(c->name, PRACTICE)};
  HeartsStakes stakes = hearts_setup_stakes(&setup, number, &before);
  HeartsKey key = hearts_key_for_hand(c->name, number);
  HeartsCards dealt[HEARTS_MAX_SEATS];
  (number / HEARTS_N_DIRECTIONS % 2 ? deal_lopsided : hearts_deal)(hearts_rules_shape(rules), &key,
                                                                   dealt);
  HeartsHand hand;
  hearts_hand_begin(&hand, &stakes, dealt);
  return hand;
}

static HeartsCards choose(const Subject *subject, const HeartsView *view) {
  if (!(subject->seats & HEARTS_SEAT(view->seat)))
    subject = normal;
  if (!subject->work)
    return hearts_player_choose(&subject->player, view);
  return hearts_search(&(HeartsSearch){.threads = 1, .work = subject->work}, view);
}

static Endings endings_of(const HeartsResult *result, const HeartsRules *rules) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  int highest = G_MININT, lowest = G_MAXINT;
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    highest = MAX(highest, result->totals[seat]);
    lowest = MIN(lowest, result->totals[seat]);
  }
  if (!result->winners)
    return highest >= rules->target ? TIE_PLAYED_ON : 0;
  return (result->winners & ~hearts_shape_side(shape, hearts_seats_first(result->winners))
              ? WIN_SHARED
              : WON_ALONE) |
         (hearts_score_shooters(shape, result->taken) ? WON_BY_MOON : 0) |
         (lowest < 0 ? WON_BELOW_ZERO : 0);
}

static void play_hand(Transcript *transcript, const Subject *subject, HeartsHand hand) {
  while (hearts_hand_waiting(&hand)) {
    const HeartsView *view = &hand.views[g_bit_nth_lsf(hearts_hand_waiting(&hand), -1)];
    HeartsAction action = hearts_action_for(view, choose(subject, view));
    note(transcript, view->seat);
    note(transcript, hearts_view_legal(view));
    note(transcript, action.cards);
    g_assert_true(hearts_hand_act(&hand, &action, NULL));
  }
  HeartsResult result = hearts_result_of(hand.views);
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(&hand)) {
    note(transcript, result.scores[seat]);
    note(transcript, result.totals[seat]);
  }
  note(transcript, result.winners);
  transcript->endings |= endings_of(&result, &hand.views[0].stakes.rules);
}

static Transcript play(const Case *c, const HeartsRules *rules, const Subject *subject) {
  Transcript transcript = {2166136261U};
  /* Games in a newer format get half as many hands, to keep the test short. */
  int hands = subject->hands / (hearts_rules_oldest_format(rules) > 1 ? 2 : 1);
  for (int number = 0; number < hands; number++)
    play_hand(&transcript, subject, begin_hand(c, rules, number));
  return transcript;
}

static void check_pinned(const char *found, const char *pinned) {
  if (!g_str_equal(found, pinned))
    g_test_fail_printf("The rules or the players have changed: %s was %s. If that is "
                       "meant, raise HEARTS_BEHAVIOUR_VERSION in src/ai/fingerprint.h, then pin "
                       "the new values here. Only new weights may be pinned under an old version.",
                       found, pinned);
}

static void test_case(gconstpointer data) {
  const Case *c = data;
  HeartsRules rules = rules_of(c);
  g_autoptr(GString) digests = g_string_new(NULL);
  Endings endings = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++) {
    Transcript transcript = play(c, &rules, &subjects[i]);
    g_string_append_printf(digests, "%s%08x", i ? " " : "", transcript.digest);
    endings |= transcript.endings;
  }
  check_pinned(digests->str, c->digests);
  g_assert_cmphex(endings & c->endings, ==, c->endings);
}

/* Expert as it sits at a real table, with its whole allowance of work. */
static void test_full_search(void) {
  const Subject expert = {{HEARTS_LEVEL_EXPERT, .threads = 1}, 0, 2, HEARTS_SEAT(HEARTS_SOUTH)};
  const Case c = {"full-search", "", {60, 72, 85, 55}};
  HeartsRules rules = rules_of(&c);
  g_autofree char *found =
      g_strdup_printf("%d %08x", HEARTS_EXPERT_WORK, play(&c, &rules, &expert).digest);
  check_pinned(found, "80000 cc48e5e9");
}

/* Whether the case would go differently with this option as it is at the Harbor table. */
static gboolean depends_on(const Case *c, const char *key) {
  HeartsRules harbor = hearts_rules_for_preset(HEARTS_PRESET_HARBOR);
  HeartsRules rules = rules_of(c), without = rules;
  g_autofree char *usual = hearts_rules_get(&harbor, key);
  g_autofree char *value = hearts_rules_get(&rules, key);
  g_assert_true(hearts_rules_set(&without, key, usual, NULL));
  return !g_str_equal(value, usual) &&
         play(c, &rules, normal).digest != play(c, &without, normal).digest;
}

static void test_every_option_is_pinned(void) {
  for (int option = 0; hearts_rules_key(option); option++) {
    gboolean pinned = FALSE;
    for (size_t i = 0; i < G_N_ELEMENTS(cases) && !pinned; i++)
      pinned = depends_on(&cases[i], hearts_rules_key(option));
    if (!pinned)
      g_test_fail_printf("Add a case that the option %s changes", hearts_rules_key(option));
  }
}

static void test_every_level_is_pinned(void) {
  guint levels = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++)
    levels |= 1 << subjects[i].player.level;
  g_assert_cmphex(levels, ==, (1 << HEARTS_N_LEVELS) - 1);
}

/* New weights need new values above, but no new version: their hash is in the fingerprint. */
static void test_version(void) {
  g_assert_cmpint(HEARTS_BEHAVIOUR_VERSION, ==, PINNED_VERSION);
  g_assert_cmpstr(HEARTS_WEIGHTS_HASH, ==, PINNED_WEIGHTS);
  g_assert_cmpstr(HEARTS_OTHER_WEIGHTS_HASH, ==, PINNED_OTHER_WEIGHTS);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/behaviour/version", test_version);
  g_test_add_func("/behaviour/every-level-is-pinned", test_every_level_is_pinned);
  g_test_add_func("/behaviour/every-option-is-pinned", test_every_option_is_pinned);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/behaviour/", cases[i].name, NULL);
    g_test_add_data_func(path, &cases[i], test_case);
  }
  g_test_add_func("/behaviour/full-search", test_full_search);
  return g_test_run();
}
