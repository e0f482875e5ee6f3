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
     N_("Pull up a chair! Hearts is a game for four, each playing alone, and the lowest score "
        "wins. "
        "You are dealt thirteen cards, and you try to get through them without winning any hearts "
        "or the queen of spades."),
     ""},
    {N_("Passing"),
     N_("When a hand begins with a pass, you give three cards away and get three back. Everyone "
        "chooses before seeing what arrives."),
     "passing"},
    {N_("The Opening"),
     N_("Whoever holds 2♣ leads it, and the others each add a card, clockwise. The highest card of "
        "the suit led takes this trick, and its player leads the next."),
     "first-trick-points"},
    {N_("Following Suit"),
     N_("If you have a card of the suit led, you must play one, high or low as you please. If you "
        "have none, throw a card of another suit. It can never win, so this is your chance to be "
        "rid of trouble."),
     ""},
    {N_("Breaking Hearts"),
     N_("You may not lead a heart until one has been played. From then on hearts are broken."),
     "queen-breaks=yes early-heart"},
    {N_("Scoring"),
     N_("After thirteen tricks, everyone counts what they took. Each heart is 1 point and Q♠ is "
        "13, which makes 26 to share out."),
     "omnibus=yes no-trick-bonus=yes"},
    {N_("Shooting the Moon"),
     N_("Take all thirteen hearts and Q♠ in one hand, and you have shot the moon."), "moon"},
    {N_("The End"),
     N_("Each hand’s score is added to your total. When the game ends, the lowest total wins."),
     "target ties"},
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

static void describe_numbers(GString *json, const char *key, const int numbers[HEARTS_MAX_SEATS],
                             HeartsSeat own) {
  hearts_json_open(json, key, '[');
  for (int place = 0; place < HEARTS_N_SEATS; place++)
    hearts_json_take(
        json, NULL,
        hearts_words_number(numbers[hearts_seat_after(HEARTS_ASSUMED_SHAPE, own, place)]));
  hearts_json_close(json, ']');
}

/* The hands that the scene has finished, with the seats in the order of the chairs. */
static void describe_scores(GString *json, const HeartsPage *page) {
  const HeartsScene *scene = &page->playback.scene;
  int count = scene->hand_number - !hearts_scene_is_summary(scene);
  hearts_json_open(json, "scores", '[');
  for (int i = 0; page->state && i < MIN(count, page->state->n_results); i++) {
    hearts_json_open(json, NULL, '{');
    hearts_json_take(json, "hand", g_strdup_printf(_("Hand %d"), i + 1));
    describe_numbers(json, "points", page->state->results[i].scores, page->state->seat);
    hearts_json_close(json, '}');
  }
  hearts_json_close(json, ']');
  hearts_json_take(json, "goal",
                   page->state ? hearts_rule_text(&page->state->setup, "target") : NULL);
}

static void describe_last_trick(GString *json, const HeartsPage *page) {
  const HeartsPlay *plays = hearts_scene_last_trick(&page->playback.scene);
  if (!plays)
    return;
  HeartsTricks replay = hearts_tricks_begin(HEARTS_ASSUMED_SHAPE, plays[0].seat);
  for (int i = 0; i < HEARTS_N_SEATS; i++)
    hearts_tricks_play(&replay, plays[i].card);
  hearts_json_open(json, "lastTrick", '{');
  /* Translators: %s is the name of the player who took it. */
  hearts_json_take(json, "title", g_strdup_printf(_("Last trick: %s"), page->names[replay.winner]));
  hearts_json_open(json, "plays", '[');
  for (int i = 0; i < HEARTS_N_SEATS; i++) {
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
