#include "page/wasm/page.h"

#include "rules/names.h"
#include "ui/words.h"

HeartsPage *hearts_page_new(const HeartsKey *link, const char *text) {
  const char *regulars[HEARTS_MAX_SEATS] = {hearts_seat_name(HEARTS_STANDARD_SHAPE, HEARTS_SOUTH)};
  for (HeartsSeat seat = HEARTS_WEST; seat < HEARTS_MAX_SEATS; seat++)
    regulars[seat] = hearts_words_regular(seat);
  HeartsPage page = {hearts_guest_new(link, text, regulars, FALSE)};
  if (!page.guest)
    return NULL;
  if (hearts_guest_get_state(page.guest))
    hearts_playback_skip(&page.playback, hearts_guest_get_state(page.guest));
  hearts_page_update(&page);
  return g_memdup2(&page, sizeof page);
}

void hearts_page_free(HeartsPage *self) {
  hearts_guest_free(self->guest);
  g_free(self->complaint);
  g_free(self->joining);
  g_free(self);
}

void hearts_page_join(HeartsPage *self, const char *name, int portrait) {
  hearts_guest_set_portrait(self->guest, portrait);
  g_free(self->joining);
  self->joining = g_strdup(name);
}

static void sit_down(HeartsPage *self) {
  g_autofree char *name = g_steal_pointer(&self->joining);
  hearts_guest_sit(self->guest, name);
  hearts_guest_ready(self->guest);
}

static gboolean may_act(const HeartsPage *self) {
  return hearts_guest_is_active(self->guest) && self->state->stage == HEARTS_STAGE_PLAYING &&
         self->state->seated && !hearts_guest_get_pending_move(self->guest) &&
         hearts_playback_is_current(&self->playback, self->state) &&
         hearts_view_must_act(&self->playback.scene.view);
}

/* The only card that may be played is picked for the player, who still confirms it. */
static void update_choice(HeartsPage *self) {
  HeartsScene *scene = &self->playback.scene;
  scene->live = may_act(self);
  HeartsCards legal = scene->live ? hearts_view_legal(&scene->view) : 0;
  self->picked = hearts_cards_count(legal) == 1 ? legal : self->picked & legal;
  if (!scene->live)
    g_free(g_steal_pointer(&self->complaint));
}

void hearts_page_update(HeartsPage *self) {
  self->state = hearts_guest_get_state(self->guest);
  if (!self->state)
    return;
  HEARTS_FOR_EACH_SEAT (seat, self->state->shape)
    self->names[seat] = self->state->current.evidence.names[seat];
  if (self->joining && hearts_guest_get_session_state(self->guest) == HEARTS_SESSION_CONNECTED)
    sit_down(self);
  update_choice(self);
}

gboolean hearts_page_advance(HeartsPage *self) {
  if (!self->state || (hearts_guest_is_catching_up(self->guest) && !self->state->ever_seated))
    return FALSE;
  gboolean advanced = hearts_playback_advance(&self->playback, self->state);
  update_choice(self);
  return advanced;
}

static void pick_to_play(HeartsPage *self, HeartsCard card) {
  HeartsView trial = self->playback.scene.view;
  g_autoptr(GError) error = NULL;
  self->picked = hearts_view_play(&trial, card, &error) ? HEARTS_CARD(card) : 0;
  if (error)
    self->complaint = g_strdup(error->message);
}

void hearts_page_pick(HeartsPage *self, HeartsCard card) {
  const HeartsScene *scene = &self->playback.scene;
  if (!scene->live)
    return;
  g_free(g_steal_pointer(&self->complaint));
  if (!hearts_scene_is_picking(scene))
    pick_to_play(self, card);
  else if (hearts_cards_count(self->picked ^ HEARTS_CARD(card)) <= HEARTS_PASS_SIZE)
    self->picked ^= HEARTS_CARD(card);
}

gboolean hearts_page_can_confirm(const HeartsPage *self) {
  gboolean passing = hearts_scene_is_picking(&self->playback.scene);
  return hearts_cards_count(self->picked) == (passing ? HEARTS_PASS_SIZE : 1);
}

void hearts_page_confirm(HeartsPage *self) {
  if (hearts_page_can_confirm(self))
    hearts_guest_move(self->guest, self->picked, NULL);
}
