#include "page/wasm/describe.h"

#include "rules/names.h"
#include "ui/help/rule-text.h"
#include "ui/level-text.h"
#include "ui/table/narration.h"
#include "ui/words.h"

#include <glib/gi18n.h>

static char *portrait_of(const HeartsPage *page, HeartsSeat seat) {
  static const char *const moods[HEARTS_N_MOODS] = {"calm", "queen", "moon", "win"};
  if (seat == page->state->seat || (page->state->owned & HEARTS_SEAT(seat)))
    return g_strdup_printf("friend-%d", hearts_guest_get_portrait(page->guest, seat));
  return g_strdup_printf("%s-%s", hearts_seat_word(seat),
                         moods[hearts_mood_of(&page->playback.scene, seat)]);
}

void hearts_describe_side(GString *json, const HeartsPage *page, HeartsSeat seat) {
  const HeartsGuestState *state = page->state;
  hearts_json_take(json, "name", hearts_words_side(&state->setup.rules, seat, page->names));
  hearts_json_take(json, "total",
                   hearts_words_number(hearts_scene_total(&page->playback.scene, seat)));
  hearts_json_open(json, "pictures", '[');
  hearts_json_take(json, NULL, portrait_of(page, seat));
  if (hearts_shape_partner(state->shape, seat) != HEARTS_NO_SEAT)
    hearts_json_take(json, NULL, portrait_of(page, hearts_shape_partner(state->shape, seat)));
  hearts_json_close(json, ']');
}

void hearts_describe_card(GString *json, HeartsCard card) {
  hearts_json_number(json, "card", card);
  hearts_json_take(json, "picture", g_strconcat("card-", hearts_card_code(card), NULL));
  hearts_json_text(json, "name", hearts_card_name(card));
}

/* The seats that the table waits for, as far as the scene has got. */
static HeartsSeats find_awaited(const HeartsPage *page) {
  const HeartsScene *scene = &page->playback.scene;
  if (hearts_playback_is_current(&page->playback, page->state))
    return hearts_guest_get_waiting(page->guest).seats | (scene->live << page->state->seat);
  if (scene->view.phase == HEARTS_PHASE_PASSING || hearts_scene_spotlight(scene) == HEARTS_NO_SEAT)
    return 0;
  return HEARTS_SEAT(hearts_scene_spotlight(scene));
}

static gboolean is_away(const HeartsPage *page, HeartsSeat seat) {
  HeartsSeats replaced = page->state->owned & ~page->state->humans;
  return ((hearts_guest_get_away(page->guest) | replaced) & HEARTS_SEAT(seat)) != 0;
}

static const char *badge_of(const HeartsPage *page, HeartsSeat seat) {
  if (is_away(page, seat))
    return C_("a friend’s state", "Away");
  if (hearts_guest_get_ready(page->guest) & HEARTS_SEAT(seat))
    return C_("a friend’s state", "Ready");
  if (seat == hearts_shape_partner(page->state->shape, page->state->seat))
    return _("Partner");
  return page->state->hand || (page->state->owned & HEARTS_SEAT(seat)) ? NULL : _("Computer");
}

static int count_cards(const HeartsScene *scene, HeartsSeat seat) {
  if (!scene->hand_number)
    return 0;
  if (scene->view.phase == HEARTS_PHASE_PASSING)
    return hearts_view_shape(&scene->view)->hand_size;
  return hearts_tricks_cards_left(&scene->view.tricks, seat);
}

static const char *side_of(const HeartsGuestState *state, HeartsSeat seat) {
  if (hearts_shape_partner(state->shape, seat) == HEARTS_NO_SEAT)
    return NULL;
  return hearts_shape_side(state->shape, seat) & HEARTS_SEAT(state->seat) ? "own" : "other";
}

/* Only a seat that the computer plays has a level. The page's own is about to be taken. */
static void describe_level(GString *json, const HeartsGuestState *state, HeartsSeat seat) {
  HeartsLevel level = state->setup.lineup.seats[seat];
  HeartsSeats people = state->humans | HEARTS_SEAT(state->seat) | HEARTS_SEAT(HEARTS_SOUTH);
  if (people & HEARTS_SEAT(seat))
    return;
  hearts_json_open(json, "level", '{');
  hearts_json_text(json, "name", hearts_level_name(level));
  hearts_json_take(json, "spoken", hearts_level_narrate(level));
  hearts_json_take(json, "explanation", hearts_level_explain(level));
  hearts_json_close(json, '}');
}

static void describe_chair(GString *json, const HeartsPage *page, HeartsSeat seat) {
  g_assert(seat >= 0);
  const HeartsScene *scene = &page->playback.scene;
  hearts_json_open(json, NULL, '{');
  hearts_json_text(json, "name", page->names[seat]);
  hearts_json_take(json, "picture", portrait_of(page, seat));
  hearts_json_take(json, "points", hearts_words_number(hearts_scene_points(scene, seat)));
  hearts_json_take(json, "total", hearts_words_number(hearts_scene_total(scene, seat)));
  hearts_json_number(json, "cards", count_cards(scene, seat));
  hearts_json_text(json, "side", side_of(page->state, seat));
  hearts_json_text(json, "badge", badge_of(page, seat));
  describe_level(json, page->state, seat);
  hearts_json_flag(json, "away", is_away(page, seat));
  hearts_json_flag(json, "awaited", find_awaited(page) & HEARTS_SEAT(seat));
  hearts_json_close(json, '}');
}

/* How a card in the hand looks, and what a screen reader adds to its name. */
static void describe_look(GString *json, const HeartsPage *page, HeartsCard card) {
  const HeartsScene *scene = &page->playback.scene;
  const char *look = "plain", *note = NULL;
  if (hearts_cards_has(hearts_guest_get_pending_move(page->guest), card)) {
    look = "pending";
    /* Translators: said of a card that has been played and has not reached the host yet. */
    note = _("On its way");
  } else if (scene->live && !hearts_scene_is_picking(scene)) {
    gboolean legal = hearts_cards_has(hearts_view_legal(&scene->view), card);
    look = legal ? "legal" : "illegal";
    note = legal ? _("Can be played") : _("Cannot be played");
  }
  hearts_json_text(json, "look", look);
  hearts_json_text(json, "note", note);
}

static void describe_hand(GString *json, const HeartsPage *page) {
  const HeartsView *view = &page->playback.scene.view;
  gboolean unplayed = hearts_cards_count(view->held) == hearts_view_shape(view)->hand_size;
  hearts_json_open(json, "hand", '[');
  HEARTS_FOR_EACH_CARD (card, view->held) {
    hearts_json_open(json, NULL, '{');
    hearts_describe_card(json, card);
    describe_look(json, page, card);
    hearts_json_flag(json, "picked", hearts_cards_has(page->picked, card));
    hearts_json_flag(json, "received", unplayed && hearts_cards_has(view->got, card));
    hearts_json_close(json, '}');
  }
  hearts_json_close(json, ']');
}

static void describe_trick(GString *json, const HeartsScene *scene) {
  int count = 0;
  const HeartsPlay *plays = hearts_scene_trick(scene, &count);
  hearts_json_open(json, "trick", '[');
  for (int i = 0; i < count; i++) {
    hearts_json_open(json, NULL, '{');
    hearts_describe_card(json, plays[i].card);
    hearts_json_number(json, "place", hearts_scene_place(scene, plays[i].seat));
    hearts_json_flag(json, "winning", plays[i].card == scene->view.tricks.winning);
    hearts_json_close(json, '}');
  }
  hearts_json_close(json, ']');
}

static char *guide(const HeartsPage *page) {
  const HeartsScene *scene = &page->playback.scene;
  g_autofree char *pending = hearts_cards_label(hearts_guest_get_pending_move(page->guest));
  if (*pending)
    /* Translators: %s is one card or three, such as Q♠. */
    return g_strdup_printf(_("Your move is on its way: %s"), pending);
  if (page->complaint)
    return g_strdup(page->complaint);
  gboolean passed = !scene->live && scene->view.phase == HEARTS_PHASE_PASSING &&
                    hearts_playback_is_current(&page->playback, page->state);
  char *waiting = passed ? hearts_guest_describe_waiting(page->guest) : NULL;
  return waiting ? waiting : hearts_narrate_guidance(scene, page->picked, page->names);
}

static char *label_move(const HeartsPage *page) {
  static const char *const passes[] = {N_("Pass Left"), N_("Pass Right"), N_("Pass Across")};
  const HeartsScene *scene = &page->playback.scene;
  if (hearts_scene_is_picking(scene))
    return g_strdup(_(passes[scene->view.stakes.direction]));
  if (!page->picked)
    /* Translators: on a button that cannot be pressed until a card is chosen. */
    return g_strdup(_("Pick a Card"));
  /* Translators: a button; %s is a card, such as Q♠. */
  return g_strdup_printf(_("Play %s"), hearts_card_label(hearts_cards_lowest(page->picked)));
}

static void describe_guidance(GString *json, const HeartsPage *page) {
  const HeartsScene *scene = &page->playback.scene;
  hearts_json_open(json, "guidance", '{');
  hearts_json_take(json, "text", guide(page));
  hearts_json_flag(json, "refusal", page->complaint != NULL);
  hearts_json_flag(json, "passing", hearts_scene_is_picking(scene));
  if (scene->live) {
    g_autofree char *label = label_move(page);
    hearts_describe_button(json, "confirm", label, hearts_page_can_confirm(page));
  }
  hearts_json_close(json, '}');
}

static void describe_hearts(GString *json, const HeartsView *view) {
  gboolean broken = hearts_tricks_hearts_broken(&view->tricks, &view->stakes.rules);
  hearts_json_open(json, "hearts", '{');
  hearts_json_text(json, "picture", broken ? "heart-broken" : "heart-whole");
  hearts_json_text(json, "text", broken ? _("Hearts are broken") : _("Hearts are not broken"));
  hearts_json_close(json, '}');
}

static char *describe_aim(const HeartsSetup *setup) {
  g_autofree char *costs = hearts_rule_text(setup, "points");
  return g_strconcat(_("The lowest score wins."), " ", costs, NULL);
}

void hearts_describe_table(GString *json, const HeartsPage *page) {
  const HeartsScene *scene = &page->playback.scene;
  hearts_json_open(json, "chairs", '[');
  for (int place = 0; page->state && place < page->state->shape->n_seats; place++)
    describe_chair(json, page, hearts_seat_after(page->state->shape, page->state->seat, place));
  hearts_json_close(json, ']');
  describe_hand(json, page);
  describe_trick(json, scene);
  if (!scene->hand_number || hearts_scene_is_summary(scene))
    return;
  describe_guidance(json, page);
  describe_hearts(json, &scene->view);
  if (page->playback.match == 1 && scene->hand_number == 1 && hearts_scene_is_picking(scene))
    hearts_json_take(json, "aim", describe_aim(&page->state->setup));
}
