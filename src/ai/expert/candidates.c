#include "ai/expert/candidates.h"

enum {
  /* How many passes are kept. */
  BEAM = 15,
  /* Beyond this the policy's figures mean no more than "never". */
  MAX_DOUBT = 10 * 256,
};

typedef struct {
  int count;
  HeartsCandidate items[BEAM * HEARTS_MAX_HAND_SIZE];
} List;

/* Keeps the list sorted by doubt, equals in order of arrival, with each set of cards once. */
static void offer(List *list, HeartsCandidate candidate) {
  int place = 0;
  while (place < list->count && list->items[place].cards != candidate.cards)
    place++;
  if (place == list->count)
    list->count++;
  else if (list->items[place].doubt <= candidate.doubt)
    return;
  for (; place > 0 && list->items[place - 1].doubt > candidate.doubt; place--)
    list->items[place] = list->items[place - 1];
  list->items[place] = candidate;
}

/* Of equal cards, the one a person would expect: the lowest to lead or win, else the highest. */
static HeartsCard natural_card(const HeartsPublicState *state, HeartsCards equals) {
  HeartsCard lowest = hearts_cards_lowest(equals);
  return !state->passing && hearts_tricks_beaten_by(&state->tricks, lowest)
             ? lowest
             : hearts_cards_highest(equals);
}

/* Offers each way to add one card to those already `chosen`. */
static void extend(const HeartsSearchContext *context, const HeartsCandidate *chosen, List *list) {
  HeartsHolding holding = context->holding;
  holding.held &= ~chosen->cards;
  holding.gave |= chosen->cards;
  HeartsQuestion question;
  HeartsLogits logits;
  hearts_search_context_ask(context, &holding, &question);
  hearts_network_answer(&context->network, &question, 1, &logits);

  int best = G_MININT;
  for (int i = 0; i < question.n_cards; i++)
    best = MAX(best, logits[i]);
  for (int i = 0; i < question.n_cards; i++) {
    HeartsCards equals = hearts_public_state_equals(&context->state, &context->view->stakes.rules,
                                                    holding.held, question.cards[i]);
    HeartsCards cards = chosen->cards | HEARTS_CARD(natural_card(&context->state, equals));
    offer(list, (HeartsCandidate){cards, context->state.passing ? cards : equals,
                                  chosen->doubt + best - logits[i]});
  }
}

HeartsCards hearts_candidates_normalize_pass(const HeartsSearchContext *context, HeartsCards pass) {
  const HeartsRules *rules = &context->view->stakes.rules;
  HeartsCards held = context->holding.held, natural = 0;
  HEARTS_FOR_EACH_CARD (choice, hearts_public_state_choices(&context->state, rules, held)) {
    HeartsCards run = hearts_public_state_equals(&context->state, rules, held, choice);
    for (int kept = hearts_cards_count(run & ~pass); kept > 0; kept--)
      run &= run - 1;
    natural |= run;
  }
  return natural;
}

int hearts_candidates_list(const HeartsSearchContext *context,
                           HeartsCandidate candidates[HEARTS_MAX_CANDIDATES]) {
  List list = {.count = 1};
  for (int n = context->state.passing ? HEARTS_PASS_SIZE : 1; n > 0; n--) {
    List longer = {0};
    for (int i = 0; i < list.count; i++)
      extend(context, &list.items[i], &longer);
    list = longer;
    if (context->state.passing)
      list.count = MIN(list.count, BEAM);
  }
  for (int i = 0; i < list.count; i++) {
    candidates[i] = list.items[i];
    candidates[i].doubt = MIN(candidates[i].doubt, MAX_DOUBT);
  }
  return list.count;
}
