#include "page/wasm/describe.h"

#include "guest/phrases.h"
#include "ui/help/rule-text.h"
#include "ui/words.h"

#include <glib/gi18n.h>

/* `options` are those whose sentences follow the text, as hearts_rule_text_for() takes them. */
static const struct {
  const char *title, *text, *options;
} topics[] = {
    {N_("The Aim"),
     N_("Pull up a chair! In Hearts the lowest score wins. You try to get through your cards "
        "without winning any that cost points, above all the hearts and the queen of spades."),
     "players deck partners=yes"},
    {N_("Passing"),
     N_("When a hand begins with a pass, you give three cards away and get three back. Everyone "
        "chooses before seeing what arrives."),
     "passing"},
    {N_("The Opening"),
     N_("One player leads, and the others each add a card, clockwise. The highest card of the suit "
        "led takes this trick, and its player leads the next."),
     "opening first-trick-points"},
    {N_("Following Suit"),
     N_("If you have a card of the suit led, you must play one, high or low as you please. If you "
        "have none, throw a card of another suit. It can never win, so this is your chance to be "
        "rid of trouble."),
     ""},
    {N_("Breaking Hearts"),
     N_("You may not lead a heart until one has been played. From then on hearts are broken."),
     "queen-breaks=yes early-heart"},
    {N_("Scoring"), N_("After the last trick, everyone counts what they took."),
     "points omnibus=yes no-trick-bonus=yes"},
    {N_("Shooting the Moon"),
     N_("Take every card that costs points in one hand, and you have shot the moon."),
     "moon sun=yes"},
    {N_("The End"),
     N_("Each hand’s score is added to your total. When the game ends, the lowest total wins."),
     "target exact-target=yes ties"},
};

/* Until the host has sent its rules, only what is true at every table. */
static void describe_rules(GString *json, const HeartsGuestState *state) {
  hearts_json_open(json, "rules", '[');
  for (size_t i = 0; i < G_N_ELEMENTS(topics); i++) {
    hearts_json_open(json, NULL, '{');
    hearts_json_text(json, "title", _(topics[i].title));
    hearts_json_text(json, "text", _(topics[i].text));
    hearts_json_take(json, "here",
                     state ? hearts_rule_text_for(&state->setup, topics[i].options) : NULL);
    hearts_json_close(json, '}');
  }
  hearts_json_close(json, ']');
}

/* The sides are in the order of the chairs. */
static HeartsSeat seat_in_column(const HeartsGuestState *state, int column) {
  return hearts_seat_after(state->shape, state->seat, column);
}

static void describe_sides(GString *json, const HeartsPage *page) {
  hearts_json_open(json, "sides", '[');
  for (int column = 0; page->state && column < page->state->shape->n_sides; column++) {
    hearts_json_open(json, NULL, '{');
    hearts_describe_side(json, page, seat_in_column(page->state, column));
    hearts_json_close(json, '}');
  }
  hearts_json_close(json, ']');
}

static void describe_points(GString *json, const HeartsGuestState *state,
                            const HeartsResult *result) {
  hearts_json_open(json, "points", '[');
  for (int column = 0; column < state->shape->n_sides; column++)
    hearts_json_take(json, NULL,
                     hearts_words_number(result->scores[seat_in_column(state, column)]));
  hearts_json_close(json, ']');
}

/* The hands that the scene has finished. */
static void describe_scores(GString *json, const HeartsPage *page) {
  const HeartsScene *scene = &page->playback.scene;
  int count = scene->hand_number - !hearts_scene_is_summary(scene);
  hearts_json_open(json, "scores", '[');
  for (int i = 0; page->state && i < MIN(count, page->state->n_results); i++) {
    hearts_json_open(json, NULL, '{');
    hearts_json_take(json, "hand", g_strdup_printf(_("Hand %d"), i + 1));
    describe_points(json, page->state, &page->state->results[i]);
    hearts_json_close(json, '}');
  }
  hearts_json_close(json, ']');
  hearts_json_take(
      json, "goal",
      page->state ? hearts_rule_text_for(&page->state->setup, "target exact-target=yes") : NULL);
}

static void describe_last_trick(GString *json, const HeartsPage *page) {
  const HeartsPlay *plays = hearts_scene_last_trick(&page->playback.scene);
  if (!plays)
    return;
  HeartsTricks replay = hearts_tricks_begin(page->state->shape, plays[0].seat);
  for (int i = 0; i < replay.shape->n_seats; i++)
    hearts_tricks_play(&replay, plays[i].card);
  hearts_json_open(json, "lastTrick", '{');
  /* Translators: %s is the name of the player who took it. */
  hearts_json_take(json, "title", g_strdup_printf(_("Last trick: %s"), page->names[replay.winner]));
  hearts_json_open(json, "plays", '[');
  for (int i = 0; i < replay.shape->n_seats; i++) {
    hearts_json_open(json, NULL, '{');
    hearts_describe_card(json, plays[i].card);
    hearts_json_text(json, "player", page->names[plays[i].seat]);
    hearts_json_flag(json, "winning", plays[i].seat == replay.winner);
    hearts_json_close(json, '}');
  }
  hearts_json_close(json, ']');
  hearts_json_close(json, '}');
}

void hearts_describe_sheets(GString *json, const HeartsPage *page) {
  describe_rules(json, page->state);
  describe_sides(json, page);
  describe_scores(json, page);
  describe_last_trick(json, page);
  hearts_json_open(json, "verdicts", '[');
  for (int i = page->state ? page->state->n_reports : 0; i-- > 0;)
    hearts_describe_verdict(json, NULL, &page->state->reports[i]);
  hearts_json_close(json, ']');
  hearts_json_open(json, "phrases", '[');
  for (int phrase = 1; phrase <= HEARTS_N_PHRASES; phrase++)
    hearts_json_text(json, NULL, hearts_phrase_text(phrase));
  hearts_json_close(json, ']');
  hearts_json_flag(json, "canSay", hearts_guest_can_say(page->guest));
}
