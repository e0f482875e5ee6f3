/* Positions for the tests of the players and of the coach. */
#pragma once

#include "ai/player.h"
#include "support/random-play.h"

/* South's view at a Harbor table with `options` ("omnibus=yes", or ""), before it passes left. */
HeartsView test_view_passing(const char *options, const char *dealt);

/* South's view of a hand without passing, after `plays`. */
HeartsView test_view_playing(const char *options, const char *dealt, HeartsSeat opener,
                             const char *plays);

/* Has one of the seats that must act do so: at random one time in four, otherwise as Normal would.
 */
void test_step_plausibly(GRand *rand, HeartsHand *hand);

/* The view of the first seat that must act. */
const HeartsView *test_view_to_act(const HeartsHand *hand);

/* A hand that looks the same from `view`, which is in play, with the hidden cards laid out anew. */
HeartsHand test_reshuffle(GRand *rand, const HeartsView *view);
