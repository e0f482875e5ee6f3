#include "ai/sampler.h"

void hearts_sampler_init(HeartsSampler *sampler, const HeartsView *view) {
  sampler->by_pools = hearts_view_shape(view)->n_seats == HEARTS_N_POOLS + 1;
  if (sampler->by_pools)
    hearts_pool_sampler_init(&sampler->pools, view);
  else
    hearts_card_sampler_init(&sampler->cards, view);
}

HeartsLayoutCount hearts_sampler_count(const HeartsSampler *sampler) {
  return sampler->by_pools ? (HeartsLayoutCount){0, hearts_pool_sampler_count(&sampler->pools)}
                           : hearts_card_sampler_count(&sampler->cards);
}

void hearts_sampler_draw(const HeartsSampler *sampler, HeartsRandom *random,
                         HeartsCards hands[HEARTS_MAX_SEATS]) {
  if (sampler->by_pools)
    hearts_pool_sampler_draw(&sampler->pools, random, hands);
  else
    hearts_card_sampler_draw(&sampler->cards, random, hands);
}

void hearts_sampler_clear(HeartsSampler *sampler) {
  if (!sampler->by_pools)
    hearts_card_sampler_clear(&sampler->cards);
}
