#include "config.h"

#include "coach/explanation.h"

#include "coach/facts.h"
#include "coach/reason-text.h"
#include "coach/rule-of-thumb.h"
#include "coach/sentence.h"
#include "rules/names.h"

#include <glib/gi18n.h>
#include <math.h>

/* The seat's own moon is always mentioned once the best choice makes it this often. */
static const double moon_in_sight = 0.3, moon_in_hand = 0.85;

typedef const char *const *Names;

static char *compare_cards(const char *pattern, HeartsCards cards, HeartsCards best) {
  g_autofree char *card_label = hearts_cards_label(cards);
  g_autofree char *best_label = hearts_cards_label(best);
  return hearts_sentence_fill(pattern, "card", card_label, "best", best_label);
}

/* The rule of thumb for the best choice, unless the same rule speaks for `other` too. */
static char *rule_of_thumb(const HeartsAnalysis *analysis, HeartsCards other, Names names) {
  HeartsRuleOfThumb thumb = hearts_rule_of_thumb_find(&analysis->view, analysis->options[0].cards);
  if (other && hearts_rule_of_thumb_find(&analysis->view, other).kind == thumb.kind)
    return NULL;
  g_autofree char *text = hearts_rule_of_thumb_text(&thumb, names);
  return g_strconcat(text, ".", NULL);
}

static gboolean is_moon(const HeartsDifference *difference) {
  return difference->event == HEARTS_EVENT_OWN_MOON || difference->event == HEARTS_EVENT_OTHER_MOON;
}

static const char *moon_pattern(const HeartsAnalysis *analysis) {
  if (hearts_facts_partnered(hearts_view_shape(&analysis->view)))
    /* Translators: a side is two partners; {often} is such as “about 4 times in 10”. */
    return _("The moon is in reach: with best play your side shoots it {often}.");
  return analysis->moon < moon_in_hand
             /* Translators: {often} is such as “about 4 times in 10”. */
             ? _("The moon is in reach: with best play you shoot it {often}.")
             /* Translators: {often} is such as “almost every time”. */
             : _("Go for the moon: with best play you shoot it {often}.");
}

/* Begins with what the whole choice turns on, unless `reason`, which may be NULL, will say it. */
static GString *begin(const HeartsAnalysis *analysis, const HeartsReason *reason) {
  GString *text = g_string_new(NULL);
  if (analysis->unit == HEARTS_UNIT_PERCENT)
    g_string_append(text, _("The match score decides this choice."));
  if (analysis->moon < moon_in_sight ||
      (reason && reason->difference.event == HEARTS_EVENT_OWN_MOON))
    return text;
  g_autofree char *often = hearts_sentence_frequency(analysis->moon, FALSE);
  hearts_sentence_append(text, hearts_sentence_fill(moon_pattern(analysis), "often", often));
  return text;
}

static char *difference_of(const HeartsAnalysis *analysis, int option, HeartsCards cards,
                           Names names) {
  return hearts_difference_text(hearts_view_shape(&analysis->view),
                                &analysis->options[option].reason.difference, cards,
                                analysis->options[0].cards, names);
}

static char *cause_of(const HeartsAnalysis *analysis, int option, HeartsCards cards, Names names) {
  char *cause =
      hearts_cause_text(hearts_view_shape(&analysis->view), &analysis->options[option].reason.cause,
                        cards, analysis->options[0].cards, analysis->view.seat, names);
  /* A rule for staying out of points says nothing about a try for all of them. */
  HeartsThumbKind rule =
      hearts_rule_of_thumb_find(&analysis->view, analysis->options[0].cards).kind;
  gboolean fits = analysis->options[option].reason.difference.event != HEARTS_EVENT_OWN_MOON ||
                  hearts_rule_of_thumb_topic(rule) == HEARTS_TOPIC_SHOOT;
  return cause || !fits ? cause : rule_of_thumb(analysis, cards, names);
}

static gboolean is_close(const HeartsAnalysis *analysis) {
  return hearts_grade_of_option(analysis, 1) < HEARTS_GRADE_SLIP;
}

int hearts_explanation_contrast(const HeartsAnalysis *analysis) {
  if (analysis->all_alike)
    return 0;
  int habit = hearts_analysis_habit(analysis);
  if (habit > 0 && hearts_grade_of_option(analysis, habit) >= HEARTS_GRADE_SLIP)
    return habit;
  for (int i = 1; i < analysis->n_options; i++)
    if (hearts_grade_of_option(analysis, i) >= HEARTS_GRADE_SLIP)
      return i;
  return 0;
}

char *hearts_explain_best(const HeartsAnalysis *analysis, Names names) {
  const HeartsOption *options = analysis->options;
  int contrast = hearts_explanation_contrast(analysis);
  GString *text = begin(analysis, contrast ? &options[contrast].reason : NULL);
  if (hearts_grade_of_option(analysis, 0) == HEARTS_GRADE_FORCED) {
    hearts_sentence_append(text, rule_of_thumb(analysis, 0, names));
    return g_string_free(text, FALSE);
  }
  if (analysis->all_alike) {
    hearts_sentence_append(text, g_strdup(_("Every card that you may play comes to the same.")));
    return g_string_free(text, FALSE);
  }
  /* A close choice has room for one more sentence: a warning if one is due, or else a rule. The
   * rule comes first, since it may hold for the runner-up too. */
  gboolean warns =
      contrast && (!is_close(analysis) || is_moon(&options[contrast].reason.difference) ||
                   hearts_grade_of_option(analysis, contrast) >= HEARTS_GRADE_MISTAKE);
  char *rule = warns ? NULL : rule_of_thumb(analysis, options[MAX(contrast, 1)].cards, names);
  gboolean compares = contrast && !rule;
  hearts_sentence_append(text, rule);
  if (is_close(analysis))
    /* Translators: {best} and {card} are each a card, or three to pass. */
    hearts_sentence_append(text, compare_cards(_("It is close between {best} and {card}."),
                                               options[1].cards, options[0].cards));
  if (compares)
    hearts_sentence_append(text, difference_of(analysis, contrast, options[contrast].cards, names));
  if (!is_close(analysis))
    hearts_sentence_append(text, cause_of(analysis, contrast, options[contrast].cards, names));
  return g_string_free(text, FALSE);
}

/* A choice that costs little or nothing, but is not the first. A moon that it allows is still worth
 * a word, as it may cost no more than stopping it would. */
static char *explain_close(const HeartsVerdict *verdict, Names names) {
  const HeartsAnalysis *analysis = &verdict->analysis;
  const HeartsDifference *difference = &analysis->options[verdict->chosen].reason.difference;
  GString *text = begin(analysis, NULL);
  hearts_sentence_append(
      text,
      compare_cards(verdict->cost
                        /* Translators: {best} and {card} are each a card, or three to pass. */
                        ? _("It is close: {best} does only a little better than {card}.")
                        /* Translators: {best} and {card} are each a card, or three to pass. */
                        : _("It is close: {card} does as well as {best}."),
                    verdict->cards, analysis->options[0].cards));
  if (is_moon(difference) && fabs(difference->worse - difference->better) >= 0.2)
    hearts_sentence_append(text, difference_of(analysis, verdict->chosen, verdict->cards, names));
  return g_string_free(text, FALSE);
}

char *hearts_explain_verdict(const HeartsVerdict *verdict, Names names) {
  const HeartsAnalysis *analysis = &verdict->analysis;
  if (!verdict->chosen || !hearts_grade_counts(verdict->grade))
    return hearts_explain_best(analysis, names);
  if (verdict->grade < HEARTS_GRADE_SLIP)
    return explain_close(verdict, names);
  GString *text = begin(analysis, &analysis->options[verdict->chosen].reason);
  hearts_sentence_append(text, difference_of(analysis, verdict->chosen, verdict->cards, names));
  hearts_sentence_append(text, cause_of(analysis, verdict->chosen, verdict->cards, names));
  return g_string_free(text, FALSE);
}

HeartsTopic hearts_verdict_topic(const HeartsVerdict *verdict) {
  const HeartsAnalysis *analysis = &verdict->analysis;
  if (!hearts_grade_counts(verdict->grade))
    return HEARTS_TOPIC_NONE;
  int option = verdict->grade >= HEARTS_GRADE_SLIP ? verdict->chosen
               : verdict->chosen                   ? 0
                                                   : hearts_explanation_contrast(analysis);
  HeartsCards best = analysis->options[0].cards;
  return option ? hearts_reason_topic(&analysis->options[option].reason, &analysis->view, best)
                : hearts_rule_of_thumb_topic(hearts_rule_of_thumb_find(&analysis->view, best).kind);
}
