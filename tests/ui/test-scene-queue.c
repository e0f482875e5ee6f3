/* The scenes of a hand, with their words, sounds and moods. No display is needed. */
#include "rules/names.h"
#include "support/random-play.h"
#include "ui/table/narration.h"
#include "ui/table/scene-queue.h"
#include "ui/table/scenery.h"
#include "ui/table/sounds.h"

static const char *const names[] = {"You", "Marta", "Otto", "Inès", "Kofi", "Hana"};

typedef struct {
  GString *steps, *speech, *sounds, *moods;
} Transcript;

static void on_step(HeartsSceneQueue *scene_queue, Transcript *transcript) {
  const HeartsScene *scene = hearts_scene_queue_get_scene(scene_queue);
  g_autofree char *words = hearts_narrate_step(scene, names);
  if (scene->step == HEARTS_STEP_IDLE)
    return;
  g_string_append_c(transcript->steps, "RDPrOphgMVS"[scene->step]);
  g_string_append_c(transcript->moods, "cqmw"[hearts_mood_of(scene, HEARTS_SOUTH)]);
  if (words)
    g_string_append_printf(transcript->speech, "%s\n", words);
  if (hearts_sound_of(scene))
    g_string_append_printf(transcript->sounds, "%s ", hearts_sound_of(scene));
}

static void tell(HeartsGame *game, const HeartsHand *hand, const HeartsAction *action) {
  HeartsNews news[HEARTS_MAX_NEWS];
  int count = hearts_news_write(hand, action, HEARTS_SOUTH, news);
  for (int i = 0; i < count; i++)
    g_assert_true(hearts_game_hear(game, &news[i], NULL));
}

/* South holds every club, so takes every trick, and the moon ends a match to 25. */
static void play_a_moon(HeartsGame *game) {
  HeartsSetup setup = {test_rules(0)};
  setup.rules.target = HEARTS_MIN_TARGET;
  setup.rules.passing = HEARTS_PASS_NONE;
  HeartsStakes stakes = hearts_setup_stakes(&setup, 0, &(HeartsResult){0});
  HeartsHand hand;
  hearts_hand_begin(&hand, &stakes,
                    (HeartsCards[HEARTS_MAX_SEATS]){HEARTS_SUIT(0), HEARTS_SUIT(1), HEARTS_SUIT(2),
                                                    HEARTS_SUIT(3)});
  hearts_game_join(game, &setup, HEARTS_SOUTH, NULL, 0);
  tell(game, &hand, NULL);
  while (hearts_hand_waiting(&hand)) {
    const HeartsView *view = &hand.views[hearts_hand_tricks(&hand)->turn];
    HeartsAction action =
        hearts_action_for(view, HEARTS_CARD(hearts_cards_lowest(hearts_view_legal(view))));
    hearts_hand_act(&hand, &action, NULL);
    tell(game, &hand, &action);
  }
}

static void assert_has(const GString *text, const char *part) {
  if (!strstr(text->str, part))
    g_assert_cmpstr(text->str, ==, part);
}

static void check_transcript(const Transcript *transcript) {
  g_autoptr(GString) steps = g_string_new("RDO");
  for (int trick = 0; trick < HEARTS_STANDARD_SHAPE->hand_size; trick++)
    g_string_append(steps, "pppphg");
  g_assert_cmpstr(transcript->steps->str, ==, g_string_append(steps, "MVS")->str);
  HEARTS_FOR_EACH_CARD (card, HEARTS_DECK)
    assert_has(transcript->speech, hearts_card_name(card));
  assert_has(transcript->speech,
             "Inès plays Two of Hearts. Hearts are broken\nYou take the trick and 1 point\n");
  assert_has(transcript->speech, "You take the trick and 14 points\n");
  assert_has(transcript->speech,
             "You shot the moon!\nYou win the match! You: this hand 0, total 0. "
             "Marta: this hand 26, total 26.");
  assert_has(transcript->sounds, "trick card card card hearts-broken trick card");
  assert_has(transcript->sounds, "card queen card");
  assert_has(transcript->sounds, "trick moon end ");
  assert_has(transcript->moods, "cqqq");
  assert_has(transcript->moods, "mww");
}

static void check_hidden_points(const Transcript *transcript) {
  assert_has(transcript->speech, "You take the trick\n");
  g_assert_null(strstr(transcript->speech->str, "point"));
  assert_has(transcript->speech, "Marta: this hand 26, total 26.");
}

/* A lesson tells the rest itself, and talks of points whatever the preference is. */
static void check_guided(const Transcript *transcript) {
  g_assert_true(g_str_has_suffix(transcript->steps->str, "hgMS"));
  g_assert_true(g_str_has_prefix(transcript->speech->str, "You play Two of Clubs\n"));
  g_assert_true(g_str_has_suffix(transcript->speech->str, "1 point\nYou shot the moon!\n"));
}

typedef struct {
  gboolean hides_points, guided;
  void (*check)(const Transcript *transcript);
} Telling;

static void test_a_moon(gconstpointer data) {
  const Telling *telling = data;
  g_autoptr(GString) steps = g_string_new(NULL);
  g_autoptr(GString) speech = g_string_new(NULL);
  g_autoptr(GString) sounds = g_string_new(NULL);
  g_autoptr(GString) moods = g_string_new(NULL);
  Transcript transcript = {steps, speech, sounds, moods};
  HeartsGame *game = hearts_game_new();
  HeartsSceneQueue *scene_queue = hearts_scene_queue_new(game);
  const HeartsScene *scene = hearts_scene_queue_get_scene(scene_queue);
  g_signal_connect(scene_queue, "step", G_CALLBACK(on_step), &transcript);
  hearts_scene_queue_set_pace(scene_queue, 0);

  /* This game is an online one, so its scenes go on although the table is hidden and covered. */
  g_object_set(scene_queue, "covered", TRUE, "hides-points", telling->hides_points, "guided",
               telling->guided, NULL);
  play_a_moon(game);
  while (!hearts_scene_is_summary(scene))
    g_main_context_iteration(NULL, TRUE);

  telling->check(&transcript);
  g_assert_finalize_object(scene_queue);
  g_assert_finalize_object(game);
}

static void run_pending(void) {
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

static void test_solo_waits(gconstpointer property) {
  g_autoptr(HeartsGame) game = hearts_game_new();
  g_autoptr(HeartsSceneQueue) scene_queue = hearts_scene_queue_new(game);
  const HeartsScene *scene = hearts_scene_queue_get_scene(scene_queue);
  HeartsSetup setup = {test_rules(0), .practice = TRUE};
  setup.rules.passing = HEARTS_PASS_NONE;
  g_object_set(scene_queue, "pace", 0.0, "hidden", FALSE, NULL);
  hearts_game_start(game, &setup, "follow");
  while (!scene->live)
    g_main_context_iteration(NULL, TRUE);

  int shown = scene->view.tricks.count;
  HeartsCard card = hearts_cards_lowest(hearts_view_legal(&scene->view));
  HeartsAction action = hearts_action_for(&scene->view, HEARTS_CARD(card));
  g_object_set(scene_queue, property, TRUE, NULL);
  g_assert_true(hearts_game_act(game, &action, NULL));
  while (!hearts_view_must_act(hearts_game_get_view(game)))
    g_main_context_iteration(NULL, TRUE);
  run_pending();
  g_assert_cmpint(scene->view.tricks.count, ==, shown);
  g_object_set(scene_queue, property, FALSE, NULL);
  run_pending();
  g_assert_cmpint(scene->view.tricks.count, ==, hearts_game_get_view(game)->tricks.count);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/scene-queue/a-moon", &(Telling){FALSE, FALSE, check_transcript},
                       test_a_moon);
  g_test_add_data_func("/scene-queue/hidden-points", &(Telling){TRUE, FALSE, check_hidden_points},
                       test_a_moon);
  g_test_add_data_func("/scene-queue/guided", &(Telling){TRUE, TRUE, check_guided}, test_a_moon);
  g_test_add_data_func("/scene-queue/solo-waits/hidden", "hidden", test_solo_waits);
  g_test_add_data_func("/scene-queue/solo-waits/covered", "covered", test_solo_waits);
  return g_test_run();
}
