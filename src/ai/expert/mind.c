#include "ai/expert/mind.h"

void hearts_mind_init(HeartsMind *mind, const HeartsNetwork *network, const HeartsView *view) {
  *mind = (HeartsMind){.network = *network,
                       .view = view,
                       .scene = hearts_scene_of(view),
                       .holding = {view->held, view->gave, view->got}};
  HEARTS_FOR_EACH_SEAT (seat)
    hearts_inputs_of_stakes(&mind->of_stakes[seat], &view->stakes, seat);
}

void hearts_mind_ask(const HeartsMind *mind, const HeartsHolding *holding,
                     HeartsQuestion *question) {
  const HeartsStakes *stakes = &mind->view->stakes;
  hearts_question_ask(question, &mind->of_stakes[mind->view->seat], stakes, &mind->scene, holding,
                      hearts_scene_choices(&mind->scene, &stakes->rules, holding->held));
}

static gboolean ask_next(const HeartsMind *mind, HeartsWorld *world, gboolean to_own_turn,
                         HeartsQuestion *question) {
  const HeartsStakes *stakes = &mind->view->stakes;
  HeartsCards choices = hearts_world_advance(world, stakes);
  HeartsSeat seat = world->scene.tricks.turn;
  if (!choices || (to_own_turn && seat == mind->view->seat))
    return FALSE;
  hearts_question_ask(question, &mind->of_stakes[seat], stakes, &world->scene, &world->seats[seat],
                      choices);
  return TRUE;
}

static HeartsCard favourite(const HeartsQuestion *question, const int *logits) {
  /* The index rides in the low bits, so that the maximum needs no branch. */
  int best = G_MININT;
  for (int i = 0; i < question->n_cards; i++)
    best = MAX(best, logits[i] * 16 + i);
  return question->cards[best & 15];
}

int hearts_mind_play_out(const HeartsMind *mind, HeartsWorld *worlds, int count,
                         gboolean to_own_turn) {
  HeartsWorld *going[HEARTS_MAX_BATCH];
  HeartsQuestion questions[HEARTS_MAX_BATCH];
  HeartsLogits logits[HEARTS_MAX_BATCH];
  int n_choices = 0;
  for (int i = 0; i < count; i++)
    going[i] = &worlds[i];
  while (count > 0) {
    int asked = 0;
    for (int i = 0; i < count; i++)
      if (ask_next(mind, going[i], to_own_turn, &questions[asked]))
        going[asked++] = going[i];
    count = asked;
    n_choices += count;
    hearts_network_answer(&mind->network, questions, count, logits);
    for (int i = 0; i < count; i++)
      hearts_world_act(going[i], mind->view->stakes.direction, favourite(&questions[i], logits[i]));
  }
  return n_choices;
}
