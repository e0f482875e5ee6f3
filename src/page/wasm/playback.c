#include "page/wasm/playback.h"

enum {
  MAX_LAG = 4 /* items of news for each seat; a page that is further behind skips them */
};

/* At the normal speed. */
static const int milliseconds[HEARTS_STEP_IDLE + 1] = {
    [HEARTS_STEP_DEAL] = 700, [HEARTS_STEP_PASS] = 350,  [HEARTS_STEP_RECEIVE] = 2000,
    [HEARTS_STEP_PLAY] = 500, [HEARTS_STEP_HOLD] = 1000, [HEARTS_STEP_GATHER] = 380,
};

static gboolean begin_step(HeartsPlayback *self, HeartsStep step) {
  self->scene.step = step;
  self->scene.milliseconds = milliseconds[step];
  return step != HEARTS_STEP_IDLE;
}

void hearts_playback_skip(HeartsPlayback *self, const HeartsGuestState *state) {
  *self = (HeartsPlayback){
      {HEARTS_STEP_RESET, state->view, state->hand}, .match = state->match, .shown = state->n_news};
}

static void deal(HeartsScene *scene, const HeartsGuestState *state, HeartsCards cards) {
  int finished = scene->hand_number++;
  HeartsResult previous = finished ? state->results[finished - 1] : (HeartsResult){0};
  HeartsStakes stakes = hearts_setup_stakes(&state->setup, finished, &previous);
  hearts_view_deal(&scene->view, &stakes, state->seat, cards, NULL);
}

/* Returns the step that shows the news, which is IDLE for another seat's pass. The guest has
 * already checked it. */
static HeartsStep apply(HeartsScene *scene, const HeartsGuestState *state, const HeartsNews *news) {
  if (news->kind == HEARTS_NEWS_DEALT) {
    deal(scene, state, news->cards);
    return HEARTS_STEP_DEAL;
  }
  hearts_news_apply(news, &scene->view, NULL);
  if (news->kind == HEARTS_NEWS_PASSED)
    return news->seat == state->seat ? HEARTS_STEP_PASS : HEARTS_STEP_IDLE;
  if (news->kind == HEARTS_NEWS_OPENED)
    return news->cards ? HEARTS_STEP_RECEIVE : HEARTS_STEP_OPEN;
  return HEARTS_STEP_PLAY;
}

gboolean hearts_playback_advance(HeartsPlayback *self, const HeartsGuestState *state) {
  HeartsScene *scene = &self->scene;
  if (hearts_scene_trick_is_full(scene))
    return begin_step(self,
                      scene->step == HEARTS_STEP_PLAY ? HEARTS_STEP_HOLD : HEARTS_STEP_GATHER);
  if (scene->step == HEARTS_STEP_GATHER && scene->view.phase == HEARTS_PHASE_OVER)
    return begin_step(self, HEARTS_STEP_SCORED);
  if (self->match != state->match)
    *self = (HeartsPlayback){.match = state->match};
  if (state->n_news - self->shown > MAX_LAG * state->shape->n_seats) {
    hearts_playback_skip(self, state);
    return TRUE;
  }
  HeartsStep step = HEARTS_STEP_IDLE;
  while (step == HEARTS_STEP_IDLE && self->shown < state->n_news)
    step = apply(scene, state, &state->news[self->shown++]);
  return begin_step(self, step);
}

gboolean hearts_playback_is_current(const HeartsPlayback *self, const HeartsGuestState *state) {
  if (self->match != state->match || hearts_scene_trick_is_full(&self->scene))
    return FALSE;
  for (int i = self->shown; i < state->n_news; i++)
    if (state->news[i].kind != HEARTS_NEWS_PASSED || state->news[i].seat == state->seat)
      return FALSE;
  return TRUE;
}
