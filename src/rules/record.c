#include "config.h"

#include "rules/record.h"

#include "rules/error.h"
#include "rules/history.h"

#include <glib/gi18n.h>

struct HeartsRecord {
  HeartsSetup setup;
  char *id;
  char *seed;
  HeartsHelp help;
  gboolean began_at_position;
  int n_hands;
  /* The hands before the latest, in counted boxes. Copies share the array, so it is replaced and
   * never changed. */
  GPtrArray *earlier;
  HeartsRecordedHand latest;
};

int hearts_turn_of(const HeartsView *view) {
  if (view->phase == HEARTS_PHASE_PASSING)
    return view->gave != 0;
  return hearts_view_shape(view)->hand_size - hearts_cards_count(view->held) + 1;
}

static gboolean has_control_character(const char *text) {
  for (; *text; text = g_utf8_next_char(text))
    if (g_unichar_iscntrl(g_utf8_get_char(text)))
      return TRUE;
  return FALSE;
}

gboolean hearts_seed_check(const char *seed, GError **error) {
  if (*seed && strlen(seed) <= HEARTS_MAX_SEED_BYTES && g_utf8_validate(seed, -1, NULL) &&
      !has_control_character(seed))
    return TRUE;
  return hearts_refuse(error, HEARTS_ERROR_SYNTAX,
                       _("A seed is one line of text, from 1 to 256 bytes long"));
}

HeartsRecord *hearts_record_new(const HeartsSetup *setup, const char *id, const char *seed) {
  HeartsRecord *record = g_new0(HeartsRecord, 1);
  record->setup = *setup;
  record->id = g_strdup(id);
  record->seed = g_strdup(seed);
  record->earlier = g_ptr_array_new_with_free_func(g_atomic_rc_box_release);
  return record;
}

HeartsRecord *hearts_record_new_at(const HeartsHand *position, HeartsLevel level, const char *id,
                                   const char *seed) {
  const HeartsStakes *stakes = &position->views[0].stakes;
  HeartsSetup setup = {stakes->rules, hearts_lineup_of(level), .practice = !stakes->in_match};
  HeartsRecord *record = hearts_record_new(&setup, id, seed);
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  record->latest =
      (HeartsRecordedHand){.hand = *position, .given = hearts_history_list(position, actions)};
  record->n_hands = 1;
  record->began_at_position = TRUE;
  return record;
}

gboolean hearts_record_began_at_position(const HeartsRecord *record) {
  return record->began_at_position;
}

HeartsRecord *hearts_record_copy(const HeartsRecord *record) {
  HeartsRecord *copy = g_memdup2(record, sizeof *record);
  copy->id = g_strdup(record->id);
  copy->seed = g_strdup(record->seed);
  copy->earlier = g_ptr_array_ref(record->earlier);
  return copy;
}

void hearts_record_free(HeartsRecord *record) {
  g_free(record->id);
  g_free(record->seed);
  g_ptr_array_unref(record->earlier);
  g_free(record);
}

const HeartsSetup *hearts_record_get_setup(const HeartsRecord *record) {
  return &record->setup;
}

const char *hearts_record_get_id(const HeartsRecord *record) {
  return record->id;
}

const char *hearts_record_get_seed(const HeartsRecord *record) {
  return record->seed;
}

int hearts_record_get_n_hands(const HeartsRecord *record) {
  return record->n_hands;
}

const HeartsRecordedHand *hearts_record_get_hand(const HeartsRecord *record, int index) {
  g_return_val_if_fail(index >= 0 && index < record->n_hands, NULL);
  if (index == record->n_hands - 1)
    return &record->latest;
  return g_ptr_array_index(record->earlier, index);
}

const HeartsHand *hearts_record_get_current(const HeartsRecord *record) {
  return record->n_hands ? &record->latest.hand : NULL;
}

static gboolean latest_is_over(const HeartsRecord *record) {
  return hearts_hand_phase(&record->latest.hand) == HEARTS_PHASE_OVER;
}

static HeartsResult latest_result(const HeartsRecord *record) {
  return hearts_result_of(&record->latest.hand.views[0]);
}

void hearts_record_get_totals(const HeartsRecord *record, int totals[HEARTS_MAX_SEATS]) {
  memcpy(totals,
         latest_is_over(record) ? latest_result(record).totals
                                : record->latest.hand.views[0].stakes.totals,
         HEARTS_MAX_SEATS * sizeof *totals);
}

HeartsSeats hearts_record_get_winners(const HeartsRecord *record) {
  return latest_is_over(record) ? latest_result(record).winners : 0;
}

gboolean hearts_record_is_under_way(const HeartsRecord *record, HeartsSeat seat) {
  const HeartsView *view = &record->latest.hand.views[seat];
  return !record->setup.practice && !hearts_record_get_winners(record) &&
         (record->n_hands > 1 || view->held != view->dealt);
}

static gpointer share_hand(gconstpointer hand, gpointer unused) {
  return g_atomic_rc_box_acquire((gpointer)hand);
}

static void shelve_latest(HeartsRecord *record) {
  GPtrArray *earlier = g_ptr_array_copy(record->earlier, share_hand, NULL);
  g_ptr_array_add(earlier, g_atomic_rc_box_dup(sizeof record->latest, &record->latest));
  g_ptr_array_unref(record->earlier);
  record->earlier = earlier;
}

gboolean hearts_record_deal(HeartsRecord *record, const HeartsKey *key, GError **error) {
  if (record->n_hands && !latest_is_over(record))
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, _("The hand before is not finished"));
  if (hearts_record_get_winners(record))
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, _("The game is over"));

  HeartsResult previous = {0};
  if (record->n_hands) {
    previous = latest_result(record);
    shelve_latest(record);
  }
  HeartsStakes stakes = hearts_setup_stakes(&record->setup, record->n_hands, &previous);
  HeartsCards dealt[HEARTS_MAX_SEATS];
  record->latest.key = key ? *key : hearts_key_for_hand(record->seed, record->n_hands);
  hearts_deal(hearts_rules_shape(&stakes.rules), &record->latest.key, dealt);
  hearts_hand_begin(&record->latest.hand, &stakes, dealt);
  record->latest.given = 0;
  record->latest.unchosen = 0;
  record->latest.picked = 0;
  record->latest.assisted = 0;
  record->n_hands++;
  return TRUE;
}

gboolean hearts_record_act(HeartsRecord *record, const HeartsAction *action, GError **error) {
  if (!record->n_hands)
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, _("No hand has been dealt"));
  if (!hearts_hand_act(&record->latest.hand, action, error))
    return FALSE;
  if (action->seat == HEARTS_SOUTH)
    record->latest.picked = 0;
  return TRUE;
}

void hearts_record_rewind(HeartsRecord *record, int count) {
  record->latest.hand =
      hearts_history_rewind(&record->latest.hand, MAX(count, record->latest.given));
  record->latest.unchosen = 0;
  record->latest.picked = 0;
}

void hearts_record_set_unchosen(HeartsRecord *record, int count) {
  record->latest.unchosen = count;
}

gboolean hearts_record_set_picked(HeartsRecord *record, HeartsCards picked, GError **error) {
  const HeartsView *view = &record->latest.hand.views[HEARTS_SOUTH];
  HeartsCards choices = view->phase == HEARTS_PHASE_PASSING ? hearts_view_legal(view) : 0;
  if ((picked & ~choices) || hearts_cards_count(picked) > HEARTS_PASS_SIZE)
    return hearts_refuse(error, HEARTS_ERROR_ILLEGAL, _("These cards cannot be picked for a pass"));
  record->latest.picked = picked;
  return TRUE;
}

HeartsCards hearts_record_get_picked(const HeartsRecord *record) {
  return record->latest.picked;
}

void hearts_record_set_assisted(HeartsRecord *record, HeartsTurns turns) {
  record->latest.assisted = turns;
}

HeartsTurns hearts_record_get_assisted(const HeartsRecord *record) {
  return record->latest.assisted;
}

void hearts_record_add_help(HeartsRecord *record, HeartsHelp help) {
  record->help |= help;
}

HeartsHelp hearts_record_get_help(const HeartsRecord *record) {
  return record->help;
}
