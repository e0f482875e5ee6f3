#include "config.h"

#include "ui/coach/moment.h"

#include "coach/explanation.h"
#include "rules/names.h"
#include "ui/coach/grade.h"
#include "ui/coach/words.h"

#include <glib/gi18n.h>

HeartsMoment hearts_moment_of(HeartsReview *review, int number) {
  HeartsMoment moment = {hearts_history_rewind(&hearts_review_get_hand(review)->hand, number),
                         *hearts_review_get_action(review, number),
                         hearts_review_get_own_seat(review),
                         hearts_review_get_verdict(review, number)};
  if (moment.verdict && hearts_grade_counts(moment.verdict->grade))
    moment.advised = moment.verdict->analysis.options[0].cards;
  return moment;
}

int hearts_moment_trick(const HeartsMoment *moment) {
  return hearts_tricks_finished(hearts_hand_tricks(&moment->before)) + 1;
}

char *hearts_moment_stage(const HeartsMoment *moment) {
  if (moment->action.kind == HEARTS_ACTION_PASS)
    return g_strdup(_("The pass"));
  return g_strdup_printf(_("Trick %d"), hearts_moment_trick(moment));
}

char *hearts_moment_deed(const HeartsMoment *moment, HeartsNames names) {
  g_autofree char *cards = hearts_cards_label(moment->action.cards);
  HeartsSeat seat = moment->action.seat;
  if (moment->action.kind == HEARTS_ACTION_PLAY)
    return seat == moment->own ? g_strdup_printf(_("You play %s"), cards)
                               : g_strdup_printf(_("%s plays %s"), names[seat], cards);
  if (seat == moment->own)
    /* Translators: %s is three cards. */
    return g_strdup_printf(_("You pass %s"), cards);
  /* Translators: a player's name, then three cards. */
  return g_strdup_printf(_("%s passes %s"), names[seat], cards);
}

char *hearts_moment_remark(const HeartsMoment *moment) {
  const HeartsVerdict *verdict = moment->verdict;
  if (verdict && hearts_verdict_is_find(verdict))
    return g_strdup(_("Well found: the natural choice is a mistake"));
  if (!verdict || !verdict->cost)
    return g_strdup("");
  g_autofree char *cost = hearts_words_cost(verdict->cost, verdict->analysis.unit);
  return g_strdup_printf(verdict->analysis.unit == HEARTS_UNIT_POINTS
                             /* Translators: %s is such as “2.5 points”. */
                             ? _("Costs %s")
                             /* Translators: %s is such as “12%”. */
                             : _("Costs %s of a chance to win"),
                         cost);
}

char *hearts_moment_advice(const HeartsMoment *moment) {
  g_autofree char *cards = hearts_cards_label(moment->advised);
  /* Translators: %s is one card, or three to pass. */
  return moment->advised ? g_strdup_printf(_("The coach’s choice: %s"), cards) : g_strdup("");
}

char *hearts_moment_reason(const HeartsMoment *moment, HeartsNames names) {
  if (!moment->advised)
    return g_strdup("");
  /* An explanation calls whoever chooses “you”, so it cannot call the player that too. */
  const HeartsShape *shape = hearts_hand_shape(&moment->before);
  const char *seen[HEARTS_MAX_SEATS] = {0};
  HEARTS_FOR_EACH_SEAT (seat, shape)
    seen[seat] = seat == moment->own ? hearts_seat_name(shape, HEARTS_SOUTH) : names[seat];
  g_autofree char *text = hearts_explain_verdict(moment->verdict, seen);
  if (moment->action.seat == moment->own)
    return g_steal_pointer(&text);
  /* Translators: a player's name, then advice that speaks to that player as “you”. */
  return g_strdup_printf(_("To %s, the coach would say: “%s”"), names[moment->action.seat], text);
}

HeartsCards hearts_moment_contrast(const HeartsMoment *moment) {
  const HeartsVerdict *verdict = moment->verdict;
  if (!moment->advised)
    return 0;
  if (verdict->chosen)
    return verdict->grade >= HEARTS_GRADE_SLIP ? verdict->cards : 0;
  int contrast = hearts_explanation_contrast(&verdict->analysis);
  return contrast ? verdict->analysis.options[contrast].cards : 0;
}

char *hearts_moment_narrate(const HeartsMoment *moment, HeartsNames names) {
  char *parts[] = {hearts_moment_stage(moment),
                   hearts_moment_deed(moment, names),
                   g_strdup(moment->verdict ? hearts_grade_name(moment->verdict->grade) : ""),
                   hearts_moment_remark(moment),
                   hearts_moment_advice(moment),
                   hearts_moment_reason(moment, names)};
  GString *text = g_string_new(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
    g_string_append_printf(text, "%s%s", i && *parts[i] ? ". " : "", parts[i]);
    g_free(parts[i]);
  }
  return g_string_free(text, FALSE);
}
