#include "config.h"

#include "ui/coach/words.h"

#include "coach/facts.h"
#include "coach/sentence.h"
#include "rules/names.h"
#include "ui/coach/moment.h"

#include <glib/gi18n.h>

/* A standard hand has ended well with a score of no more than this. */
enum {
  FEW_POINTS = 2
};

char *hearts_words_figure(int figure, HeartsUnit unit) {
  if (unit == HEARTS_UNIT_POINTS)
    return hearts_sentence_tenths(figure, TRUE);
  /* Translators: a percentage. */
  return g_strdup_printf(_("%d%%"), figure);
}

char *hearts_words_cost(int cost, HeartsUnit unit) {
  if (unit == HEARTS_UNIT_PERCENT)
    return hearts_words_figure(cost, unit);
  g_autofree char *number = hearts_sentence_tenths(cost, FALSE);
  /* Translators: %s is a number with one decimal, such as 1.0 or 2.5. */
  return g_strdup_printf(_("%s points"), number);
}

char *hearts_words_given_away(const int given_away[HEARTS_N_UNITS]) {
  g_autofree char *points = hearts_words_cost(given_away[HEARTS_UNIT_POINTS], HEARTS_UNIT_POINTS);
  g_autofree char *percent =
      hearts_words_cost(given_away[HEARTS_UNIT_PERCENT], HEARTS_UNIT_PERCENT);
  if (given_away[HEARTS_UNIT_POINTS] && given_away[HEARTS_UNIT_PERCENT])
    /* Translators: a number of points, then a percentage. */
    return g_strdup_printf(C_("costs", "%s and %s"), points, percent);
  return g_strdup(given_away[HEARTS_UNIT_PERCENT] ? percent : points);
}

const char *hearts_words_luck(HeartsLuck luck) {
  /* Translators: how good the cards dealt were. */
  return (const char *[]){C_("cards", "Good"), C_("cards", "Average"), C_("cards", "Poor")}[luck];
}

char *hearts_words_cards(HeartsCards cards) {
  GString *text = g_string_new(NULL);
  HEARTS_FOR_EACH_CARD (card, cards)
    g_string_append_printf(text, "%s%s", text->len ? ", " : "", hearts_card_name(card));
  return g_string_free(text, FALSE);
}

/* The shade shows on light and dark alike. */
void hearts_label_take_cards(GtkLabel *label, char *text) {
  g_autofree char *escaped = g_markup_escape_text(text, -1);
  g_autoptr(GString) markup = g_string_new(escaped);
  g_string_replace(markup, "♥", "<span color='#e0485c'>♥</span>", 0);
  g_string_replace(markup, "♦", "<span color='#e0485c'>♦</span>", 0);
  gtk_label_set_markup(label, markup->str);
  g_free(text);
}

char *hearts_words_costs_sentence(const int given_away[HEARTS_N_UNITS],
                                  const char *without_percent) {
  int points = given_away[HEARTS_UNIT_POINTS], percent = given_away[HEARTS_UNIT_PERCENT];
  g_autofree char *in_points = hearts_words_cost(points, HEARTS_UNIT_POINTS);
  g_autofree char *in_percent = hearts_words_cost(percent, HEARTS_UNIT_PERCENT);
  const char *pattern =
      /* Translators: in these, {points} is such as “2.5 points” and {percent} such as “12%”. */
      percent && points
          ? _("Your choices gave away {points}, and {percent} of a chance to win the match.")
      : percent ? _("Your choices gave away {percent} of a chance to win the match.")
                : without_percent;
  return hearts_sentence_fill(pattern, "points", in_points, "percent", in_percent);
}

static char *describe_errors(const HeartsShape *shape, const HeartsHandReport *report) {
  /* Translators: {points} is such as “2.5 points”. */
  const char *pattern = _("Your choices gave away {points} on average.");
  gboolean lucky = report->score <= FEW_POINTS * hearts_facts_scale(shape);
  GString *text = g_string_new(lucky ? _("It ended well, but with some luck.") : NULL);
  hearts_sentence_append(text, hearts_words_costs_sentence(report->given_away, pattern));
  return g_string_free(text, FALSE);
}

char *hearts_words_hand_headline(HeartsReview *review) {
  HeartsHandReport report = hearts_review_get_report(review, hearts_review_get_own_seat(review));
  int slips = report.counts[HEARTS_GRADE_SLIP];
  if (!report.graded)
    return g_strdup(hearts_review_get_stopped(review) ? _("The analysis is stopped")
                                                      : _("Analysing…"));
  if (report.grade >= HEARTS_GRADE_MISTAKE)
    return describe_errors(hearts_hand_shape(&hearts_review_get_hand(review)->hand), &report);
  if (slips)
    return g_strdup_printf(
        ngettext("A sound hand, with %d small slip.", "A sound hand, with %d small slips.", slips),
        slips);
  return g_strdup(report.grade == HEARTS_GRADE_FINE
                      ? _("Well played: every choice was the best, or close to it.")
                  : report.grade == HEARTS_GRADE_BEST
                      ? _("Very well played: every choice was the best.")
                      : _("You had no real choice in this hand."));
}

static char *name_moment(HeartsReview *review, int number, const char *of_play,
                         const char *of_pass) {
  HeartsMoment moment = hearts_moment_of(review, number);
  g_autofree char *card = hearts_cards_label(moment.action.cards);
  g_autofree char *trick = g_strdup_printf("%d", hearts_moment_trick(&moment));
  g_autofree char *cost = hearts_words_cost(moment.verdict->cost, moment.verdict->analysis.unit);
  return hearts_sentence_fill(moment.action.kind == HEARTS_ACTION_PASS ? of_pass : of_play, "card",
                              card, "trick", trick, "cost", cost);
}

char *hearts_words_hand_highlight(HeartsReview *review) {
  HeartsHandReport report = hearts_review_get_report(review, hearts_review_get_own_seat(review));
  GString *text = g_string_new(NULL);
  if (report.graded && report.costliest >= 0)
    hearts_sentence_append(
        text,
        name_moment(
            review, report.costliest,
            /* Translators: {card} is a card, {trick} a number, and {cost} such as “2.5 points”. */
            _("{card} at trick {trick} cost most: {cost}."),
            /* Translators: {cost} is such as “2.5 points”. */
            _("The pass cost most: {cost}.")));
  if (report.graded && report.find >= 0)
    hearts_sentence_append(text,
                           name_moment(review, report.find,
                                       /* Translators: {card} is a card, and {trick} a number. */
                                       _("{card} at trick {trick} was well found."),
                                       _("The pass was well found.")));
  return g_string_free(text, FALSE);
}
