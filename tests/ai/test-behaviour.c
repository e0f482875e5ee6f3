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

#define PINNED_VERSION 1
#define PINNED_WEIGHTS "13794c19de5cfce19b2fda6a60b7e3e2e8185953dc2067b8d2446ebbc58b65df"
#define PINNED_OTHER_WEIGHTS "3caf74304b223c9d9686af307e3c4e30941caafa75f64c377a482510cc0f8d98"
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
     "785a62ad d58209a0 04e781c4 9b63774e 3ac55537"},
    {PRACTICE, "", {0}, 0,
     "7596ffe5 7561dd22 578cdfd7 dcfac314 f0797dad"},
    {"early-heart", "early-heart=only-points", {0}, 0,
     "40e9ddef 4ab17d89 a853a894 b2c15c59 67099c89"},
    {"queen-breaks", "queen-breaks=yes", {0}, 0,
     "c4a20952 f475a9da 5c846c64 0b6cd7ba d8f3f83e"},
    {"first-trick-points", "first-trick-points=yes", {0}, 0,
     "92b09660 649bf05f 84162487 52a6c1f1 4c9b0eb4"},
    {"omnibus", "omnibus=yes", {0}, 0,
     "19ac4650 b8300183 3a4837ac 3a48129c 3f1309b0"},
    {"no-trick-bonus", "no-trick-bonus=yes", {0}, 0,
     "59c7f7a3 d23aa260 c6ab57ae 7135ebad 14b49742"},
    {"short-match", "target=25 passing=across", {5, 12, 20, 3}, WON_ALONE,
     "f8990584 7275cc2b 17688088 8a0a7f1d 9d4f8829"},
    {"won-alone", "", {66, 60, 99, 95}, WON_ALONE,
     "b6287c2b 7081cdc4 10cabf9b 82c01fd5 c4967fc4"},
    {"shared-tie", "", {70, 70, 99, 99}, WIN_SHARED,
     "bd1fe918 aec13d16 e1e1ea9f 9347dc5b f4429168"},
    {"play-on-tie", "ties=play-on", {70, 70, 99, 99}, TIE_PLAYED_ON,
     "01239195 c61d8ca7 b4a9a519 b76016c7 63eaf90e"},
    {"moon-adds", "", {85, 70, 75, 80}, WON_BY_MOON,
     "df04c990 c5dd699a e45b8644 0ebbe1c3 3f9cd772"},
    /* A moon that subtracts can end only a match that a tie has kept going. */
    {"moon-subtracts", "moon=subtract ties=play-on", {95, 80, 80, 105}, WON_BY_MOON,
     "94c534bc 173537e7 ab1e6f4b 63dff91e 1453385c"},
    {"below-zero", "moon=subtract omnibus=yes no-trick-bonus=yes", {-26, -30, 96, -12},
     WON_BELOW_ZERO,
     "16818cf5 a56fcd55 aa4d1568 bce5ac81 010a8e3a"},
    {"three", "players=3", {70, 85, 92}, WON_ALONE,
     "89941375 d9c132b4 288666ca 4211130b c8d243d7"},
    {"five", "players=5", {0}, 0,
     "f85fa069 babe2146 026b59b5 c58292e0 ad68b925"},
    {"six", "players=6 omnibus=yes", {70, 60, 80, 95, 65, 90}, WON_ALONE,
     "438d9934 d992014c 78908f0f 6c303a61 571220cb"},
    {"partners", "partners=yes no-trick-bonus=yes", {80, 85, 80, 85}, WON_BY_MOON,
     "56715ed7 57829fcd e3f4f82d bcca3a73 ee1f2164"},
    {"spot", "points=spot target=500", {400, 350, 450, 380}, WON_ALONE,
     "88650fa4 563f2df6 a344f856 9fa30fd5 bd93e4e9"},
    {"black-maria", "players=3 points=black-maria passing=right target=150", {0}, 0,
     "4e003f02 3599a5ce e4c21b94 634c43fa 443b6022"},
    {"sun", "sun=yes", {0}, 0,
     "b77db8a5 ac2973ba df7af3c4 83ec4086 0c56eb6e"},
    {"moon-safe", "moon=safe", {90, 80, 30, 50}, WON_BY_MOON,
     "3dd42fb4 b7f13960 3d6ca28c 49a05624 56fd2bc4"},
    {"exact-target", "exact-target=yes", {87, 96, 74, 60}, 0,
     "1ed03964 6ca0132c 61cd0724 aaa201cd 20a0a4cf"},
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
  check_pinned(found, "80000 bfa931b7");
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
