#include "coach/review-cache.h"

struct _HeartsReviewCache {
  GObject parent_instance;
  HeartsSearch search;
  GPtrArray *reviews; /* the latest used is last */
};

G_DEFINE_FINAL_TYPE(HeartsReviewCache, hearts_review_cache, G_TYPE_OBJECT)

static gboolean is_same_hand(const HeartsRecordedHand *first, const HeartsRecordedHand *second) {
  const HeartsView *one = first->hand.views, *other = second->hand.views;
  gboolean same = first->unchosen == second->unchosen &&
                  memcmp(&one->stakes, &other->stakes, sizeof one->stakes) == 0 &&
                  memcmp(one->plays, other->plays, sizeof one->plays) == 0;
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(one))
    same = same && one[seat].gave == other[seat].gave;
  return same;
}

HeartsReview *hearts_review_cache_find(HeartsReviewCache *self, const HeartsRecordedHand *hand,
                                       HeartsSeat own, HeartsLineup lineup) {
  for (guint i = 0; i < self->reviews->len; i++) {
    HeartsReview *review = self->reviews->pdata[i];
    if (own == hearts_review_get_own_seat(review) &&
        hearts_lineup_equal(lineup, hearts_review_get_lineup(review)) &&
        is_same_hand(hand, hearts_review_get_hand(review))) {
      g_ptr_array_add(self->reviews, g_ptr_array_steal_index(self->reviews, i));
      return review;
    }
  }
  return NULL;
}

HeartsReview *hearts_review_cache_get(HeartsReviewCache *self, const HeartsRecordedHand *hand,
                                      HeartsSeat own, HeartsLineup lineup) {
  HeartsReview *review = hearts_review_cache_find(self, hand, own, lineup);
  if (review)
    return review;
  if (self->reviews->len == HEARTS_REVIEWS_KEPT)
    g_ptr_array_remove_index(self->reviews, 0);
  review = hearts_review_new(hand, own, lineup, &self->search);
  g_ptr_array_add(self->reviews, review);
  return review;
}

void hearts_review_cache_set_search(HeartsReviewCache *self, const HeartsSearch *search) {
  self->search = *search;
}

static void hearts_review_cache_finalize(GObject *object) {
  g_ptr_array_unref(HEARTS_REVIEW_CACHE(object)->reviews);
  G_OBJECT_CLASS(hearts_review_cache_parent_class)->finalize(object);
}

static void hearts_review_cache_class_init(HeartsReviewCacheClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_review_cache_finalize;
}

static void hearts_review_cache_init(HeartsReviewCache *self) {
  self->search = HEARTS_COACH_SEARCH;
  self->reviews = g_ptr_array_new_with_free_func(g_object_unref);
}

HeartsReviewCache *hearts_review_cache_new(void) {
  return g_object_new(HEARTS_TYPE_REVIEW_CACHE, NULL);
}
