/* Seeded games and positions for tests. */
#pragma once

#include "rules/options.h"
#include "rules/record.h"

/* How many ways the seven two-valued options can be set. */
enum {
  TEST_N_RULE_SETS = 128
};

/* A set of cards from their codes: "2C,QS". */
HeartsCards test_cards(const char *codes);

/* One of those rule sets, with a target of 100 and the passing cycle. Number 0 is Harbor. */
HeartsRules test_rules(int number);

/* The defaults with these options: "players=5,sun=yes". */
HeartsRules test_rules_with(const char *options);

/* Rules with every option but the target drawn at random, among those that go together. */
HeartsRules test_random_rules(GRand *rand);

/* An array of HeartsRules: for each value of each option, the defaults with only that changed. */
GArray *test_each_option_value(void);

/* `count` of the cards in `from`, at random. */
HeartsCards test_random_cards(GRand *rand, HeartsCards from, int count);

/* A legal action by one of the seats that have to act. */
HeartsAction test_random_action(GRand *rand, const HeartsHand *hand);

/* A freshly dealt hand that stands alone, with a random pass direction. */
HeartsHand test_random_hand(GRand *rand, const HeartsRules *rules);

/* Deals or acts once at random. FALSE when the game is over. */
gboolean test_random_step(GRand *rand, HeartsRecord *record);
