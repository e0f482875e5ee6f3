#include "page/wasm/describe.h"

#include "rules/score.h"
#include "ui/table/narration.h"
#include "ui/words.h"

#include <glib/gi18n.h>

void hearts_describe_button(GString *json, const char *action, const char *label,
                            gboolean enabled) {
  hearts_json_open(json, "button", '{');
  hearts_json_text(json, "action", action);
  hearts_json_text(json, "label", label);
  hearts_json_flag(json, "enabled", enabled);
  hearts_json_close(json, '}');
}

static void describe_words(GString *json, const HeartsStatus *status) {
  static const char *const tones[] = {"neutral", "waiting", "good", "warning", "error"};
  hearts_json_text(json, "tone", tones[status->tone]);
  hearts_json_text(json, "title", status->title);
  hearts_json_text(json, "detail", status->detail);
}

static void describe_offer(GString *json, const char *key, const HeartsStatus *status) {
  static const char *const offers[][2] = {
      [HEARTS_OFFER_DEAL] = {"ready", N_("_Deal")},
      [HEARTS_OFFER_REPLACE] = {"replace", N_("_Let the Computer Play")},
      [HEARTS_OFFER_RETRY] = {"retry", N_("_Try Again")},
      [HEARTS_OFFER_PLAY_HERE] = {"reopen", N_("_Play Here")},
  };
  hearts_json_open(json, key, '{');
  describe_words(json, status);
  if (offers[status->offer][0])
    hearts_describe_button(json, offers[status->offer][0], _(offers[status->offer][1]), TRUE);
  hearts_json_close(json, '}');
}

void hearts_describe_verdict(GString *json, const char *key, const HeartsDealReport *report) {
  HeartsStatus status = hearts_deal_report_describe(report);
  hearts_json_open(json, key, '{');
  describe_words(json, &status);
  hearts_json_take(json, "hand", g_strdup_printf(_("Hand %d"), report->hand));
  if (report->verdict < HEARTS_DEAL_VOID)
    hearts_json_text(json, "limit",
                     _("This page comes from the host, so it cannot catch a host who has changed "
                       "it. The installed game can."));
  hearts_json_close(json, '}');
  hearts_status_clear(&status);
}

static void describe_standing(GString *json, const HeartsPage *page, const HeartsResult *result,
                              HeartsSeat seat) {
  const HeartsGuestState *state = page->state;
  HeartsCards taken = hearts_shape_pool(state->shape, result->taken, seat);
  gboolean bonus = !taken && result->scores[seat] == HEARTS_NO_TRICK_POINTS;
  hearts_json_open(json, NULL, '{');
  hearts_describe_side(json, page, seat);
  hearts_json_take(json, "haul",
                   bonus ? g_strdup(_("No trick")) : hearts_words_haul(&state->setup.rules, taken));
  hearts_json_take(json, "points", hearts_words_number(result->scores[seat]));
  hearts_json_flag(json, "own", hearts_shape_side(state->shape, seat) & HEARTS_SEAT(state->seat));
  hearts_json_close(json, '}');
}

/* A row for each side, from the best total to the worst. */
static void describe_standings(GString *json, const HeartsPage *page, const HeartsResult *result) {
  const HeartsShape *shape = page->state->shape;
  int totals[HEARTS_MAX_SEATS];
  memcpy(totals, result->totals, sizeof totals);
  hearts_json_open(json, "standings", '[');
  for (int row = 0; row < shape->n_sides; row++) {
    HeartsSeat best = hearts_seats_first(hearts_score_lowest(shape, totals));
    describe_standing(json, page, result, hearts_scene_seat_of_side(&page->playback.scene, best));
    totals[best] = totals[hearts_seat_after(shape, best, shape->n_sides)] = G_MAXINT;
  }
  hearts_json_close(json, ']');
}

static void describe_next_deal(GString *json, const HeartsPage *page, gboolean match_over) {
  gboolean ready = hearts_guest_get_ready(page->guest) & HEARTS_SEAT(page->state->seat);
  if (page->state->stage == HEARTS_STAGE_BETWEEN && !ready) {
    hearts_describe_button(json, "ready", match_over ? _("Play Again") : _("Next Hand"), TRUE);
    return;
  }
  char *waiting = hearts_guest_describe_waiting(page->guest);
  hearts_json_take(json, "waiting", waiting ? waiting : g_strdup(_("Dealing…")));
}

static const char *emblem_of(const HeartsView *view, const HeartsResult *result) {
  if (result->winners)
    return "cup";
  if (hearts_view_has_sun(view))
    return "sun";
  return hearts_score_shooters(hearts_view_shape(view), result->taken) ? "moon" : "heart-whole";
}

static void describe_summary(GString *json, const HeartsPage *page) {
  const HeartsScene *scene = &page->playback.scene;
  const HeartsGuestState *state = page->state;
  HeartsResult result = hearts_result_of(&scene->view);
  hearts_json_open(json, "summary", '{');
  hearts_json_text(json, "picture", emblem_of(&scene->view, &result));
  hearts_json_take(json, "title", hearts_narrate_outcome(scene, page->names));
  hearts_json_take(json, "detail", hearts_narrate_detail(scene, page->names));
  describe_standings(json, page, &result);
  if (state->n_reports && state->stage != HEARTS_STAGE_PLAYED)
    hearts_describe_verdict(json, "verdict", &state->reports[state->n_reports - 1]);
  describe_next_deal(json, page, result.winners != 0);
  hearts_json_close(json, '}');
}

/* Whether the status is about more than the ordinary course of the game, which the table shows. */
static gboolean is_unusual(const HeartsPage *page, const HeartsStatus *status) {
  return hearts_guest_get_waiting(page->guest).reason < HEARTS_WAIT_READY ||
         status->offer == HEARTS_OFFER_REPLACE;
}

void hearts_describe_status(GString *json, const HeartsPage *page) {
  const HeartsScene *scene = &page->playback.scene;
  HeartsStatus status = hearts_guest_describe(page->guest);
  if (!scene->hand_number || !hearts_guest_is_active(page->guest)) {
    describe_offer(json, "panel", &status);
  } else {
    if (is_unusual(page, &status))
      describe_offer(json, "banner", &status);
    if (hearts_scene_is_summary(scene))
      describe_summary(json, page);
  }
  hearts_status_clear(&status);
}
