#include "config.h"

#include "ui/coach/moment.h"

#include "coach/reason.h"
#include "rules/names.h"
#include "ui/coach/grade.h"

#include <glib/gi18n.h>
#include <math.h>

HeartsMoment hearts_moment_of(HeartsReview *review, int number) {
  HeartsMoment moment = {hearts_history_rewind(&hearts_review_get_hand(review)->hand, number),
                         *hearts_review_get_action(review, number),
                         hearts_review_get_verdict(review, number)};
  const HeartsVerdict *verdict = moment.verdict;
  if (verdict && hearts_grade_counts(verdict->grade))
    moment.advised = verdict->chosen ? verdict->analysis.options[0].cards : moment.action.cards;
  return moment;
}

char *hearts_words_tenths(double number) {
  return g_strdup_printf("%s%.1f", number <= -0.05 ? "−" : "", fabs(number));
}

char *hearts_words_cards(HeartsCards cards) {
  GString *text = g_string_new(NULL);
  HEARTS_FOR_EACH_CARD (card, cards)
    g_string_append_printf(text, "%s%s", text->len ? ", " : "", hearts_card_name(card));
  return g_string_free(text, FALSE);
}

static char *cards_text(HeartsCards cards, gboolean spoken) {
  return spoken ? hearts_words_cards(cards) : hearts_cards_label(cards);
}

char *hearts_moment_stage(const HeartsMoment *moment) {
  if (moment->action.kind == HEARTS_ACTION_PASS)
    return g_strdup(_("The pass"));
  return g_strdup_printf(_("Trick %d"),
                         hearts_hand_tricks(&moment->before)->count / HEARTS_N_SEATS + 1);
}

char *hearts_moment_deed(const HeartsMoment *moment, HeartsNames names, gboolean spoken) {
  g_autofree char *cards = cards_text(moment->action.cards, spoken);
  HeartsSeat seat = moment->action.seat;
  if (moment->action.kind == HEARTS_ACTION_PLAY)
    return seat == HEARTS_SOUTH ? g_strdup_printf(_("You play %s"), cards)
                                : g_strdup_printf(_("%s plays %s"), names[seat], cards);
  if (seat == HEARTS_SOUTH)
    /* Translators: %s is three cards. */
    return g_strdup_printf(_("You pass %s"), cards);
  /* Translators: a player's name, then three cards. */
  return g_strdup_printf(_("%s passes %s"), names[seat], cards);
}

char *hearts_moment_remark(const HeartsMoment *moment) {
  const HeartsVerdict *verdict = moment->verdict;
  if (!verdict || verdict->grade < HEARTS_GRADE_FINE)
    return g_strdup("");
  if (verdict->grade == HEARTS_GRADE_FINE)
    return g_strdup(_("Too close to Expert’s choice to count"));
  g_autofree char *cost = hearts_words_tenths(verdict->cost);
  /* Translators: %s is a number such as 2.5. */
  return g_strdup_printf(_("Points given away: %s"), cost);
}

char *hearts_moment_advice(const HeartsMoment *moment, gboolean spoken) {
  g_autofree char *cards = cards_text(moment->advised, spoken);
  /* Translators: %s is one card, or three to pass. */
  return moment->advised ? g_strdup_printf(_("Expert’s choice: %s"), cards) : g_strdup("");
}

char *hearts_moment_reason(const HeartsMoment *moment, HeartsNames names) {
  if (!moment->advised)
    return g_strdup("");
  /* A reason calls whoever chooses “you”, so it cannot call the player that too. */
  const char *seen[] = {hearts_seat_name(HEARTS_SOUTH), names[1], names[2], names[3]};
  HeartsReason reason = hearts_reason_find(hearts_moment_view(moment), moment->advised);
  g_autofree char *text = hearts_reason_text(&reason, seen);
  if (moment->action.seat == HEARTS_SOUTH)
    return g_steal_pointer(&text);
  /* Translators: a player's name, then advice that speaks to that player as “you”. */
  return g_strdup_printf(_("To %s, Expert would say: “%s”"), names[moment->action.seat], text);
}

char *hearts_moment_narrate(const HeartsMoment *moment, HeartsNames names) {
  char *parts[] = {hearts_moment_stage(moment),
                   hearts_moment_deed(moment, names, TRUE),
                   g_strdup(moment->verdict ? hearts_grade_name(moment->verdict->grade) : ""),
                   hearts_moment_remark(moment),
                   hearts_moment_advice(moment, TRUE),
                   hearts_moment_reason(moment, names)};
  GString *text = g_string_new(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
    g_string_append_printf(text, "%s%s", i && *parts[i] ? ". " : "", parts[i]);
    g_free(parts[i]);
  }
  return g_string_free(text, FALSE);
}
