#include "engine/bench-kernel.h"

#include "ai/expert/network.h"
#include "ai/random.h"
#include "rules/deal.h"

#include <time.h>

enum {
  N_QUESTIONS = 16 * HEARTS_MAX_BATCH
};

/* Adds the questions of one hand played at random, and returns the new count. */
static int add_hand(int number, HeartsQuestion *questions, int count) {
  HeartsStakes stakes = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR),
                         number % HEARTS_N_DIRECTIONS};
  HeartsKey key = hearts_key_for_hand("kernel", number);
  HeartsRandom random = {number};
  HeartsCards dealt[HEARTS_MAX_SEATS], choices;
  HeartsWorld world;
  HeartsInputs of_stakes = {0};
  hearts_deal(hearts_rules_shape(&stakes.rules), &key, dealt);
  hearts_world_begin(&world, &stakes, dealt);
  while (count < N_QUESTIONS && (choices = hearts_world_advance(&world, &stakes))) {
    HeartsQuestion *question = &questions[count++];
    hearts_question_ask(question, &of_stakes, &stakes, &world.state,
                        &world.seats[world.state.tricks.turn], choices);
    hearts_world_act(&world, stakes.direction,
                     question->cards[hearts_random_below(&random, question->n_cards)]);
  }
  return count;
}

HeartsKernelBench hearts_bench_kernel(const HeartsKernel *kernel, int rounds) {
  const HeartsNetwork network = {hearts_weights_shipped(HEARTS_TABLES_STANDARD), kernel};
  g_autofree HeartsQuestion *questions = g_new(HeartsQuestion, N_QUESTIONS);
  g_autofree HeartsLogits *logits = g_new0(HeartsLogits, N_QUESTIONS);
  for (int number = 0, count = 0; count < N_QUESTIONS; number++)
    count = add_hand(number, questions, count);

  clock_t start = clock();
  for (int round = 0; round < rounds; round++)
    for (int i = 0; i < N_QUESTIONS; i += HEARTS_MAX_BATCH)
      hearts_network_answer(&network, questions + i, HEARTS_MAX_BATCH, logits + i);
  HeartsKernelBench bench = {0, (double)(clock() - start) / CLOCKS_PER_SEC / rounds / N_QUESTIONS};
  for (int i = 0; i < N_QUESTIONS; i++)
    for (int j = 0; j < HEARTS_STANDARD_SHAPE->hand_size; j++)
      bench.fingerprint = hearts_random_mix(bench.fingerprint, logits[i][j]);
  return bench;
}
