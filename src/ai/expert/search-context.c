#include "ai/expert/search-context.h"

void hearts_search_context_init(HeartsSearchContext *context, const HeartsNetwork *network,
                                const HeartsView *view) {
  *context = (HeartsSearchContext){.network = *network,
                                   .view = view,
                                   .state = hearts_public_state_at(view, view->tricks.count),
                                   .holding = {view->held, view->gave, view->got}};
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
    hearts_inputs_of_stakes(&context->of_stakes[seat], &view->stakes, seat);
}

void hearts_search_context_ask(const HeartsSearchContext *context, const HeartsHolding *holding,
                               HeartsQuestion *question) {
  const HeartsStakes *stakes = &context->view->stakes;
  hearts_question_ask(question, &context->of_stakes[context->view->seat], stakes, &context->state,
                      holding,
                      hearts_public_state_choices(&context->state, &stakes->rules, holding->held));
}

static gboolean ask_next(const HeartsSearchContext *context, HeartsWorld *world,
                         gboolean to_own_turn, HeartsQuestion *question) {
  const HeartsStakes *stakes = &context->view->stakes;
  HeartsCards choices = hearts_world_advance(world, stakes);
  HeartsSeat seat = world->state.tricks.turn;
  if (!choices || (to_own_turn && seat == context->view->seat))
    return FALSE;
  hearts_question_ask(question, &context->of_stakes[seat], stakes, &world->state,
                      &world->seats[seat], choices);
  return TRUE;
}

int hearts_search_context_play_out(const HeartsSearchContext *context, HeartsWorld *worlds,
                                   int count, gboolean to_own_turn) {
  HeartsWorld *going[HEARTS_MAX_BATCH];
  HeartsQuestion questions[HEARTS_MAX_BATCH];
  HeartsLogits logits[HEARTS_MAX_BATCH];
  int n_choices = 0;
  for (int i = 0; i < count; i++)
    going[i] = &worlds[i];
  while (count > 0) {
    int asked = 0;
    for (int i = 0; i < count; i++)
      if (ask_next(context, going[i], to_own_turn, &questions[asked]))
        going[asked++] = going[i];
    count = asked;
    hearts_network_answer(&context->network, questions, count, logits);
    for (int i = 0; i < count; i++) {
      n_choices += 1 + going[i]->twins;
      hearts_world_act(going[i], context->view->stakes.direction,
                       hearts_question_favourite(&questions[i], logits[i]));
    }
  }
  return n_choices;
}
