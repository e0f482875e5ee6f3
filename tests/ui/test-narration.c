/* What the table says at other tables than the standard one, and how it explains their scores. */
#include "support/random-play.h"
#include "ui/table/narration.h"

static const char *const names[] = {"You", "Marta", "Otto", "Inès", "Kofi", "Hana"};

/* Takes `text`. */
static void assert_says(char *text, const char *expected) {
  g_assert_cmpstr(text, ==, expected);
  g_free(text);
}

/* The first hand of a match, scored, under Harbor's rules with `options` ("sun=yes,moon=safe"). */
static HeartsScene scored(const char *options) {
  HeartsScene scene = {.step = HEARTS_STEP_SCORED, .hand_number = 1};
  scene.view.stakes = (HeartsStakes){.rules = test_rules(0), .in_match = TRUE};
  g_assert_true(hearts_rules_parse(&scene.view.stakes.rules, options, NULL));
  scene.view.phase = HEARTS_PHASE_OVER;
  scene.view.tricks = hearts_tricks_begin(hearts_scene_shape(&scene), HEARTS_SOUTH);
  return scene;
}

static void set_totals(HeartsScene *scene, int south, int west, int north, int east) {
  memcpy(scene->view.stakes.totals, (int[]){south, west, north, east}, 4 * sizeof(int));
}

static void test_partners(void) {
  HeartsScene scene = scored("partners=yes");
  HeartsCards *taken = scene.view.tricks.taken;
  taken[HEARTS_SOUTH] = test_cards("QS");
  taken[HEARTS_NORTH] = test_cards("2H,3H,4H,5H");
  taken[HEARTS_WEST] = HEARTS_SUIT(HEARTS_HEARTS) & ~taken[HEARTS_NORTH];
  assert_says(hearts_narrate_scores(&scene, names),
              "You and Otto: this hand 17, total 17. Marta and Inès: this hand 9, total 9");
  set_totals(&scene, 90, 50, 90, 50);
  assert_says(hearts_narrate_outcome(&scene, names), "Marta and Inès win the match");
  set_totals(&scene, 90, 98, 90, 98);
  assert_says(hearts_narrate_outcome(&scene, names), "Both teams share first place");
  set_totals(&scene, 50, 98, 50, 98);
  assert_says(hearts_narrate_outcome(&scene, names), "You and Otto win the match!");
}

static void test_a_sides_moon(void) {
  HeartsScene scene = scored("partners=yes");
  scene.view.tricks.taken[HEARTS_SOUTH] = test_cards("QS");
  scene.view.tricks.taken[HEARTS_NORTH] = HEARTS_SUIT(HEARTS_HEARTS);
  assert_says(hearts_narrate_outcome(&scene, names), "You and Otto shot the moon!");
  g_assert_cmpint(hearts_mood_of(&scene, HEARTS_NORTH), ==, HEARTS_MOOD_MOON);
  g_assert_cmpint(hearts_mood_of(&scene, HEARTS_SOUTH), ==, HEARTS_MOOD_MOON);
  scene.view.seat = HEARTS_EAST;
  const char *const friends[] = {"Ann", "Marta", "Otto", "You"};
  assert_says(hearts_narrate_outcome(&scene, friends), "Ann and Otto shot the moon!");
  assert_says(hearts_narrate_scores(&scene, friends),
              "Ann and Otto: this hand 0, total 0. You and Marta: this hand 26, total 26");
}

static void test_sun(void) {
  HeartsScene scene = scored("points=spot,target=500,sun=yes");
  scene.view.tricks.taken[HEARTS_WEST] = HEARTS_DECK;
  assert_says(hearts_narrate_outcome(&scene, names), "Marta shot the sun!");
  assert_says(hearts_narrate_detail(&scene, names),
              "Taking every trick doubles the moon. The next pass goes right.");
  g_assert_cmpint(hearts_scene_points(&scene, HEARTS_SOUTH), ==, 258);
  scene.view.tricks.taken[HEARTS_WEST] &= ~test_cards("2C,3C,4C,5C");
  assert_says(hearts_narrate_outcome(&scene, names), "Marta shot the moon!");
  assert_says(hearts_narrate_detail(&scene, names), "The next pass goes right");
}

static void test_safe_moon(void) {
  HeartsScene scene = scored("moon=safe");
  scene.view.tricks.taken[HEARTS_SOUTH] = hearts_scene_shape(&scene)->penalty_cards;
  set_totals(&scene, 90, 80, 30, 50);
  assert_says(hearts_narrate_detail(&scene, names),
              "The moon is subtracted, since adding it to the others "
              "would have lost the shooter the match. The next pass goes right.");
  set_totals(&scene, 40, 80, 30, 50);
  assert_says(hearts_narrate_detail(&scene, names), "You shot the moon!");
}

static void test_exact_target(void) {
  HeartsScene scene = scored("exact-target=yes");
  scene.view.tricks.taken[HEARTS_SOUTH] = test_cards("QS");
  scene.view.tricks.taken[HEARTS_WEST] = HEARTS_SUIT(HEARTS_HEARTS);
  set_totals(&scene, 87, 60, 60, 60);
  assert_says(hearts_narrate_detail(&scene, names),
              "You: a total of exactly 100 is halved to 50. The next pass goes right.");
  g_autofree char *spoken = hearts_narrate_step(&scene, names);
  g_assert_nonnull(strstr(spoken, "is halved to 50. You: this hand 13, total 50."));
}

/* The player's turn, with `held`, after `led` if that is a card. */
static HeartsScene first_trick(const char *options, const char *held, HeartsCard led) {
  HeartsScene scene = scored(options);
  scene.step = HEARTS_STEP_IDLE;
  scene.live = TRUE;
  scene.view.phase = HEARTS_PHASE_PLAYING;
  scene.view.held = test_cards(held);
  if (led != HEARTS_NO_CARD)
    hearts_tricks_play(&scene.view.tricks, led);
  scene.view.seat = scene.view.tricks.turn;
  return scene;
}

static void test_first_trick(void) {
  HeartsScene five = first_trick("players=5", "3C,4D", HEARTS_NO_CARD);
  HeartsScene six = first_trick("players=6", "4C,4D", HEARTS_NO_CARD);
  HeartsScene maria = first_trick("points=black-maria", "AS,2H,4D", hearts_card_parse("2C"));
  assert_says(hearts_narrate_guidance(&five, 0, names), "You open: lead the three of clubs");
  assert_says(hearts_narrate_guidance(&six, 0, names), "You open: lead the four of clubs");
  assert_says(hearts_narrate_guidance(&maria, 0, names),
              "You cannot follow suit: play any card that costs no points");
}

static void test_haul(void) {
  HeartsScene maria = scored("points=black-maria"), omnibus = scored("omnibus=yes");
  HeartsCards taken = test_cards("JD,QS,KS,AS,2H,3H");
  assert_says(hearts_words_haul(&maria.view.stakes.rules, taken), "Q♠ K♠ A♠ ♥×2");
  assert_says(hearts_words_haul(&omnibus.view.stakes.rules, taken), "J♦ Q♠ ♥×2");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/narration/partners", test_partners);
  g_test_add_func("/narration/a-sides-moon", test_a_sides_moon);
  g_test_add_func("/narration/sun", test_sun);
  g_test_add_func("/narration/safe-moon", test_safe_moon);
  g_test_add_func("/narration/exact-target", test_exact_target);
  g_test_add_func("/narration/first-trick", test_first_trick);
  g_test_add_func("/narration/haul", test_haul);
  return g_test_run();
}
