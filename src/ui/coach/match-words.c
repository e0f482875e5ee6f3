#include "config.h"

#include "ui/coach/match-words.h"

#include "coach/sentence.h"
#include "ui/coach/grade.h"
#include "ui/coach/words.h"
#include "ui/words.h"

#include <glib/gi18n.h>

const char *hearts_words_place(int place) {
  static const char *const places[] = {N_("First place"),  N_("Second place"), N_("Third place"),
                                       N_("Fourth place"), N_("Fifth place"),  N_("Sixth place")};
  return _(places[place - 1]);
}

char *hearts_words_match_headline(HeartsMatchReview *match, HeartsNames names) {
  int count = 0;
  const HeartsResult *results = hearts_match_review_get_results(match, &count);
  HeartsSeats winners = results[count - 1].winners;
  if (winners)
    return hearts_words_winners(&hearts_match_review_get_setup(match)->rules, winners, TRUE,
                                hearts_match_review_get_own_seat(match), names);
  return g_strdup_printf(ngettext("The match after %d hand", "The match after %d hands", count),
                         count);
}

static char *describe_scores(const HeartsMatchReport *report) {
  g_autofree char *own = hearts_words_number(report->score);
  g_autofree char *expert = hearts_words_number(report->expert_score);
  /* Translators: {own} and {expert} are scores. */
  return hearts_sentence_fill(_("You scored {own}. In your seat, with the same deals, Expert "
                                "scored {expert}."),
                              "own", own, "expert", expert);
}

static char *describe_costs(const int given_away[HEARTS_N_UNITS]) {
  const char *pattern = _("Your choices gave nothing away.");
  if (given_away[HEARTS_UNIT_POINTS])
    /* Translators: {points} is such as “2.5 points”. */
    pattern = _("Your choices gave away {points}.");
  return hearts_words_costs_sentence(given_away, pattern);
}

char *hearts_words_luck_and_skill(const HeartsMatchReport *report) {
  static const char *const cards[] = {N_("You were dealt good cards."),
                                      N_("You were dealt average cards."),
                                      N_("You were dealt poor cards.")};
  GString *text = g_string_new(_(cards[hearts_match_report_luck(report)]));
  hearts_sentence_append(text, describe_costs(report->given_away));
  hearts_sentence_append(text, describe_scores(report));
  return g_string_free(text, FALSE);
}

char *hearts_words_topic_errors(const HeartsTopicErrors *errors) {
  g_autofree char *count = hearts_words_number(errors->count);
  g_autofree char *hands = hearts_words_number(errors->hands);
  g_autofree char *cost = hearts_words_given_away(errors->given_away);
  /* Translators: {count} and {hands} are numbers from 2 up; {cost} is such as “2.5 points”. */
  return hearts_sentence_fill(_("{count} errors of this kind, in {hands} hands, gave away {cost}. "
                                "Strategy shows how to play it."),
                              "count", count, "hands", hands, "cost", cost);
}

char *hearts_words_hand_grade(HeartsMatchReview *match, int number, HeartsGrade *grade) {
  HeartsHandReport report;
  *grade = HEARTS_GRADE_FORCED;
  if (!hearts_match_review_get_hand(match, number))
    return g_strdup(_("No review until the deal is verified"));
  if (!hearts_match_review_get_hand_report(match, number, &report))
    return g_strdup(_("Analysing…"));
  *grade = hearts_grade_counts(report.grade) ? report.grade : HEARTS_GRADE_FORCED;
  if (*grade <= HEARTS_GRADE_BEST)
    return g_strdup(hearts_grade_name(*grade));
  g_autofree char *cost = hearts_words_given_away(report.given_away);
  /* Translators: a grade such as “Slip”, then a cost such as “2.5 points”. */
  return g_strdup_printf(_("%s · gave away %s"), hearts_grade_name(*grade), cost);
}
