#include "config.h"

#include "learn/puzzle-exercise.h"

#include "ai/outlook.h"
#include "coach/explanation.h"
#include "coach/sentence.h"
#include "rules/names.h"

#include <glib/gi18n.h>

typedef struct {
  HeartsExercise *exercise;
  const HeartsAnalysis *analysis;
  HeartsCards error;
  const char *const *names;
} Builder;

/* A pass stays on one line, so that two can be told apart. */
static char *label_of(HeartsCards cards) {
  g_autofree char *label = hearts_cards_label(cards);
  g_auto(GStrv) words = g_strsplit(label, " ", -1);
  return g_strjoinv("\u00a0", words);
}

static char *compare(const char *pattern, HeartsCards cards, HeartsCards other) {
  g_autofree char *label = label_of(cards);
  g_autofree char *other_label = label_of(other);
  return hearts_sentence_fill(pattern, "card", label, "other", other_label);
}

/* Their order follows from their cards alone, so it does not tell which is the better. */
static char *offer_two_passes(const Builder *builder) {
  HeartsCards best = builder->analysis->options[0].cards;
  /* Translators: {card} and {other} are each three cards. */
  return compare(_("Which is the better pass: {card}, or {other}?"), MIN(best, builder->error),
                 MAX(best, builder->error));
}

static const char *name_receiver(const Builder *builder) {
  const HeartsView *view = &builder->analysis->view;
  return builder->names[hearts_direction_receiver(hearts_view_shape(view), view->stakes.direction,
                                                  view->seat)];
}

/* The pass is long ago for someone who joins the hand half-way. */
static char *recall_pass(const Builder *builder) {
  const HeartsView *view = &builder->analysis->view;
  if (!(view->gave & ~view->tricks.played))
    return NULL;
  g_autofree char *cards = hearts_cards_label(view->gave);
  /* Translators: {cards} are three cards, and {name} is a player. */
  return hearts_sentence_fill(_("You passed {cards} to {name}."), "cards", cards, "name",
                              name_receiver(builder));
}

static char *ask_for_card(const Builder *builder) {
  const HeartsView *view = &builder->analysis->view;
  if (builder->analysis->unit == HEARTS_UNIT_POINTS)
    return g_strdup(view->tricks.trick ? _("Which card is best?") : _("Which lead is best?"));
  g_autofree char *target = g_strdup_printf("%d", view->stakes.rules.target);
  return hearts_sentence_fill(
      /* Translators: {total} is a number of points. */
      _("The match ends at {total}. Which card gives you the best chance to win it?"), "total",
      target);
}

static char *question(const Builder *builder) {
  if (builder->analysis->view.phase == HEARTS_PHASE_PASSING)
    return offer_two_passes(builder);
  GString *text = g_string_new(NULL);
  hearts_sentence_append(text, recall_pass(builder));
  hearts_sentence_append(text, ask_for_card(builder));
  return g_string_free(text, FALSE);
}

static char *state_cost(const HeartsVerdict *verdict) {
  gboolean points = verdict->analysis.unit == HEARTS_UNIT_POINTS;
  g_autofree char *card = hearts_cards_label(verdict->cards);
  g_autofree char *cost =
      points ? hearts_sentence_tenths(verdict->cost, FALSE) : g_strdup_printf("%d", verdict->cost);
  /* Translators: {card} is a card, or three to pass, and {cost} is a number such as 2.5. */
  const char *in_points = _("{card} costs {cost} points on average.");
  /* Translators: {card} is a card, or three to pass, and {cost} is a whole number. */
  /* xgettext:no-c-format */
  const char *in_percent = _("{card} costs {cost}% in your chance to win.");
  return hearts_sentence_fill(points ? in_points : in_percent, "card", card, "cost", cost);
}

static char *approve(const HeartsVerdict *verdict) {
  HeartsCards best = verdict->analysis.options[0].cards;
  /* Translators: {card} is a card, or three to pass. */
  const char *pattern = verdict->chosen ? _("{card} will do.")
                        /* Translators: {card} is a card, or three to pass. */
                        : verdict->cards == best ? _("Yes, {card} is best.")
                                                 /* Translators: {card} and {other} are cards. */
                                                 : _("Yes, {card} is best, and so is {other}.");
  return compare(pattern, verdict->cards, best);
}

/* The coach says why a high spade has to go. That it can go now is known only from the pass. */
static char *recall_queen(const Builder *builder, HeartsCards cards) {
  const HeartsView *view = &builder->analysis->view;
  HeartsOutlook outlook = hearts_outlook_of(view);
  if (!(view->gave & ~view->tricks.played & HEARTS_THE_QUEEN) || !(cards & HEARTS_QUEEN_CATCHERS) ||
      !hearts_tricks_to_come(&view->tricks) || hearts_outlook_behind(&outlook, HEARTS_THE_QUEEN) ||
      !hearts_tricks_beaten_by(&view->tricks, hearts_cards_lowest(cards)))
    return NULL;
  /* Translators: {name} is a player. */
  return hearts_sentence_fill(_("{name} has the Q♠ that you passed, and has already played."),
                              "name", name_receiver(builder));
}

/* Beside a mistake, a card is good enough if it is no Mistake itself, and costs under half. */
static gboolean is_right(const Builder *builder, const HeartsVerdict *verdict) {
  if (!verdict->chosen || !builder->error)
    return !verdict->chosen;
  return verdict->grade < HEARTS_GRADE_MISTAKE &&
         2 * verdict->cost < hearts_verdict_of(builder->analysis, builder->error).cost;
}

/* The best choice is explained against the player's own error, if there was one. */
static char *explain(const Builder *builder, const HeartsVerdict *verdict) {
  if (verdict->chosen || !builder->error)
    return hearts_explain_verdict(verdict, builder->names);
  HeartsVerdict past = hearts_verdict_of(builder->analysis, builder->error);
  GString *text = g_string_new(NULL);
  /* Translators: {card} is a card, or three to pass. */
  hearts_sentence_append(text, compare(_("In your game you chose {card}."), builder->error, 0));
  hearts_sentence_append(text, hearts_explain_verdict(&past, builder->names));
  return g_string_free(text, FALSE);
}

static void add_reply(const Builder *builder, HeartsCards cards) {
  HeartsVerdict verdict = hearts_verdict_of(builder->analysis, cards);
  gboolean right = is_right(builder, &verdict);
  g_autoptr(GString) text = g_string_new(NULL);
  hearts_sentence_append(text, right ? approve(&verdict) : state_cost(&verdict));
  hearts_sentence_append(text, right ? recall_queen(builder, cards) : NULL);
  hearts_sentence_append(text, explain(builder, &verdict));
  hearts_exercise_add_reply(builder->exercise,
                            &(HeartsReply){.right = right, .among = cards, .text = text->str});
}

/* The analysis lists only a few passes. Any other has no known cost, so play stops at once. */
static void add_pass_replies(const Builder *builder) {
  const HeartsAnalysis *analysis = builder->analysis;
  for (int i = 0; i < analysis->n_options; i++)
    add_reply(builder, analysis->options[i].cards);
  g_autofree char *text = g_strdup(_("That is neither of the two passes."));
  HeartsSequence opening = {1, {hearts_view_shape(&analysis->view)->opening_card}};
  hearts_exercise_add_reply(builder->exercise,
                            &(HeartsReply){.among = G_MAXUINT64, .then = opening, .text = text});
}

HeartsExercise *hearts_puzzle_exercise_new(const HeartsHand *position,
                                           const HeartsAnalysis *analysis, HeartsCards error,
                                           const char *const *names) {
  Builder builder = {hearts_exercise_new(position), analysis, error, names};
  g_autofree char *text = question(&builder);
  hearts_exercise_add_ask(builder.exercise, text, 0);
  if (analysis->view.phase == HEARTS_PHASE_PASSING)
    add_pass_replies(&builder);
  else
    HEARTS_FOR_EACH_CARD (card, hearts_view_legal(&analysis->view))
      add_reply(&builder, HEARTS_CARD(card));
  return builder.exercise;
}
