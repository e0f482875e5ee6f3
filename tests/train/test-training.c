#include "ai/expert/network.h"
#include "train/checkpoint.h"
#include "train/exploit.h"
#include "train/export.h"
#include "train/import.h"

#include <cblas.h>
#include <glib/gstdio.h>

static void run(Trainer *trainer, int rounds, float progress) {
  TrainReport report = {0};
  for (int i = 0; i < rounds; i++)
    trainer_run_round(trainer, progress, &report);
}

/* Asks both the exported policy and the floating one, which must agree, for the favourite card. */
static HeartsCard choose(Trainer *trainer, const HeartsNetwork *network,
                         const HeartsQuestion *question) {
  HeartsLogits logits;
  hearts_network_answer(network, question, 1, &logits);
  train_net_forget(&trainer->workers[0]->policy.net);
  train_policy_add(&trainer->workers[0]->policy, question);
  train_policy_forward(&trainer->workers[0]->policy);
  const float *exact = trainer->workers[0]->policy.choices[0].log_chances;
  int best = 0;
  for (int i = 0; i < question->n_cards; i++) {
    g_assert_cmpfloat_with_epsilon((logits[i] - logits[0]) / 256.0, exact[i] - exact[0], 0.1);
    best = logits[i] > logits[best] ? i : best;
  }
  return question->cards[best];
}

/* What a hand is worth to seat 0, played by the policy against seats that play at random. */
static float play_hand(Trainer *trainer, const HeartsNetwork *network, HeartsRandom *random) {
  TrainSelfPlay game = {0};
  HeartsWorld *world = &game.world;
  const HeartsStakes *stakes = &game.match.stakes;
  train_self_play_deal(&game, trainer->tables, random);
  for (HeartsCards choices; (choices = hearts_world_advance(world, stakes));) {
    HeartsSeat seat = world->state.tricks.turn;
    HeartsQuestion question;
    hearts_question_ask(&question, &game.of_stakes[seat], stakes, &world->state,
                        &world->seats[seat], choices);
    hearts_world_act(world, stakes->direction,
                     seat ? question.cards[hearts_random_below(random, question.n_cards)]
                          : choose(trainer, network, &question));
  }
  float utility[HEARTS_MAX_SEATS];
  train_self_play_settle(&game, utility);
  return utility[0];
}

static void test_learns(void) {
  const int n_hands = 300;
  g_autoptr(Trainer) trainer = trainer_new(HEARTS_TABLES_STANDARD, 1);
  run(trainer, 25, 0);
  g_autoptr(GBytes) file = train_export(trainer);
  g_autoptr(HeartsWeights) weights = hearts_weights_parse(file, NULL);
  g_assert_nonnull(weights);

  HeartsNetwork network = {weights, hearts_kernel_get(0)};
  HeartsRandom random = {2};
  float utility = 0;
  for (int i = 0; i < n_hands; i++)
    utility += play_hand(trainer, &network, &random) / n_hands;
  g_test_message("%.2f points a hand better than the game", utility);
  g_assert_cmpfloat(utility, >, 2);
}

/* Rounding again moves a weight of a row by no more than the row's scale, and no other weight. */
static void assert_same_net(const HeartsNet *net, const HeartsNet *standard, int n_rows) {
  int most = 0;
  for (int i = 0; i < n_rows * HEARTS_WIDTH; i++)
    most = MAX(most,
               ABS(net->rows[i] - (i < HEARTS_TABLE_ROWS * HEARTS_WIDTH ? 0 : standard->rows[i])));
  g_assert_cmpint(most, <=, HEARTS_ROW_ONE / 32);
  for (int i = 0; i < HEARTS_N_DENSE; i++) {
    size_t size = sizeof(gint8) * HEARTS_WIDTH * HEARTS_WIDTH;
    g_assert_cmpmem(net->dense[i].packed, size, standard->dense[i].packed, size);
    size = sizeof(gint32) * HEARTS_WIDTH;
    g_assert_cmpmem(net->dense[i].biases, size, standard->dense[i].biases, size);
  }
}

/* The policy stays as it was while the new critic finds its feet. */
static void test_starts_from_weights(void) {
  const HeartsWeights *standard = hearts_weights_shipped(HEARTS_TABLES_STANDARD);
  g_autoptr(Trainer) trainer = trainer_new(HEARTS_TABLES_OTHER, 1);
  train_import(trainer, standard);
  run(trainer, 2, 0);
  g_autoptr(GBytes) file = train_export(trainer);
  g_autoptr(HeartsWeights) weights = hearts_weights_parse(file, NULL);
  assert_same_net(&weights->policy, &standard->policy, HEARTS_POLICY_ROWS);
  assert_same_net(&weights->belief, &standard->belief, HEARTS_BELIEF_ROWS);
}

/* An untrained policy, after a round against the shipped one, loses heavily to it. */
static void test_exploit(void) {
  TrainLead lead = train_exploit_measure(hearts_weights_shipped(HEARTS_TABLES_STANDARD), 50, 1);
  g_assert_cmpfloat(lead.mean, ==, 0);
  g_assert_cmpfloat(lead.margin, ==, 0);

  g_autoptr(Trainer) trainer = trainer_new(HEARTS_TABLES_STANDARD, 1);
  trainer->exploit = TRUE;
  run(trainer, 1, 0);
  const TrainWorker *worker = trainer->workers[0];
  for (int i = 0; i < 4 * TRAIN_N_GAMES; i++)
    g_assert_false(worker->games[worker->steps[i].game].world.by_habit &
                   HEARTS_SEAT(worker->steps[i].seat));
  g_autoptr(GBytes) file = train_export(trainer);
  g_autoptr(HeartsWeights) weights = hearts_weights_parse(file, NULL);
  lead = train_exploit_measure(weights, 100, 1);
  g_assert_cmpfloat(lead.mean + lead.margin, <, -3);
}

static char *checkpoint_path(void) {
  char *path = NULL;
  g_assert_true(g_close(g_file_open_tmp("checkpoint-XXXXXX", &path, NULL), NULL));
  return path;
}

static void test_resumes_exactly(void) {
  g_autofree char *path = checkpoint_path();
  g_autoptr(Trainer) first = trainer_new(HEARTS_TABLES_OTHER, 1);
  g_autoptr(Trainer) second = trainer_new(HEARTS_TABLES_STANDARD, 2);
  run(first, TRAIN_BELIEF_ROUNDS, 0.5F);
  g_assert_true(train_checkpoint_save(first, path, NULL));
  g_assert_true(train_checkpoint_load(second, path, NULL));
  g_assert_cmpint(g_unlink(path), ==, 0);
  run(first, TRAIN_BELIEF_ROUNDS, 0.5F);
  second->threads = 1;
  run(second, TRAIN_BELIEF_ROUNDS, 0.5F);
  for (int i = 0; i < TRAIN_N_TENSORS; i++) {
    size_t size = train_tensor_size(train_worker_tensor(first->workers[1], i)) * sizeof(float);
    g_assert_cmpmem(train_worker_tensor(first->workers[1], i)->weights, size,
                    train_worker_tensor(second->workers[1], i)->weights, size);
  }
}

static void assert_refused(Trainer *trainer, const char *path, const char *bytes, gsize size) {
  g_autoptr(GError) error = NULL;
  g_assert_true(g_file_set_contents(path, bytes, size, NULL));
  g_assert_false(train_checkpoint_load(trainer, path, &error));
  g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL);
  g_assert_cmpint(trainer->round, ==, 7);
}

static void test_refuses_damage(void) {
  g_autofree char *path = checkpoint_path();
  g_autoptr(Trainer) trainer = trainer_new(HEARTS_TABLES_STANDARD, 1);
  g_autofree char *bytes = NULL;
  gsize size = 0;
  g_assert_true(train_checkpoint_save(trainer, path, NULL));
  g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
  trainer->round = 7;
  assert_refused(trainer, path, bytes, 0);
  assert_refused(trainer, path, bytes, 1000);
  bytes[size / 2] ^= 1;
  assert_refused(trainer, path, bytes, size);
  g_assert_cmpint(g_unlink(path), ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  openblas_set_num_threads(1);
  g_test_add_func("/train/training/learns", test_learns);
  g_test_add_func("/train/training/resumes-exactly", test_resumes_exactly);
  g_test_add_func("/train/training/refuses-damage", test_refuses_damage);
  g_test_add_func("/train/training/starts-from-weights", test_starts_from_weights);
  g_test_add_func("/train/training/exploit", test_exploit);
  return g_test_run();
}
