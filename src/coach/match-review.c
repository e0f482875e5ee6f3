#include "coach/match-review.h"

#include "coach/explanation.h"

typedef struct {
  HeartsRecordedHand *hand; /* NULL until its cards are known */
  HeartsReview *review;     /* NULL until it is wanted */
  gboolean complete;
} Entry;

struct _HeartsMatchReview {
  GObject parent_instance;
  HeartsReviewCache *cache;
  HeartsSetup setup;
  HeartsSeat own;
  GArray *results, *entries; /* one of each for a hand */
  int watchers;
};

G_DEFINE_FINAL_TYPE(HeartsMatchReview, hearts_match_review, G_TYPE_OBJECT)

static guint changed_signal;

static int count_hands(HeartsMatchReview *self) {
  return self->entries->len;
}

static Entry *entry_of(HeartsMatchReview *self, int number) {
  return &g_array_index(self->entries, Entry, number - 1);
}

static gboolean is_complete(HeartsMatchReview *self, HeartsReview *review) {
  return hearts_review_get_report(review, self->own).progress == 1;
}

static void carry_on(HeartsMatchReview *self);

static void on_progress(HeartsMatchReview *self, GParamSpec *spec, HeartsReview *review) {
  for (int number = 1; number <= count_hands(self); number++) {
    Entry *entry = entry_of(self, number);
    if (entry->review == review && !entry->complete && is_complete(self, review)) {
      entry->complete = TRUE;
      carry_on(self);
      g_signal_emit(self, changed_signal, 0);
    }
  }
}

static void adopt(HeartsMatchReview *self, Entry *entry, HeartsReview *review) {
  entry->review = g_object_ref(review);
  entry->complete = is_complete(self, review);
  g_signal_connect_object(review, "notify::n-done", G_CALLBACK(on_progress), self,
                          G_CONNECT_SWAPPED);
}

/* Takes up the reviews that were begun elsewhere. Returns whether one of them is at work. */
static gboolean adopt_cached(HeartsMatchReview *self) {
  gboolean busy = FALSE;
  for (int number = 1; number <= count_hands(self); number++) {
    Entry *entry = entry_of(self, number);
    HeartsReview *cached =
        entry->hand && !entry->review
            ? hearts_review_cache_find(self->cache, entry->hand, self->own, self->setup.lineup)
            : NULL;
    if (cached)
      adopt(self, entry, cached);
    busy |= entry->review && !entry->complete && !hearts_review_get_stopped(entry->review);
  }
  return busy;
}

static gboolean is_waiting(HeartsMatchReview *self, int number) {
  return entry_of(self, number)->hand && !entry_of(self, number)->complete;
}

static void carry_on(HeartsMatchReview *self) {
  if (!self->watchers || adopt_cached(self))
    return;
  int number = 1;
  while (number <= count_hands(self) && !is_waiting(self, number))
    number++;
  if (number <= count_hands(self))
    hearts_review_set_stopped(hearts_match_review_open(self, number), FALSE);
}

void hearts_match_review_watch(HeartsMatchReview *self) {
  self->watchers++;
  carry_on(self);
}

void hearts_match_review_unwatch(HeartsMatchReview *self) {
  self->watchers--;
}

void hearts_match_review_add_result(HeartsMatchReview *self, const HeartsResult *result) {
  g_array_append_vals(self->results, result, 1);
  g_array_set_size(self->entries, self->results->len);
  g_signal_emit(self, changed_signal, 0);
}

void hearts_match_review_set_hand(HeartsMatchReview *self, int number,
                                  const HeartsRecordedHand *hand) {
  g_return_if_fail(number >= 1 && number <= count_hands(self));
  if (entry_of(self, number)->hand)
    return;
  entry_of(self, number)->hand = g_memdup2(hand, sizeof *hand);
  carry_on(self);
  g_signal_emit(self, changed_signal, 0);
}

const HeartsSetup *hearts_match_review_get_setup(HeartsMatchReview *self) {
  return &self->setup;
}

HeartsSeat hearts_match_review_get_own_seat(HeartsMatchReview *self) {
  return self->own;
}

const HeartsResult *hearts_match_review_get_results(HeartsMatchReview *self, int *count) {
  *count = count_hands(self);
  return (const HeartsResult *)self->results->data;
}

const HeartsRecordedHand *hearts_match_review_get_hand(HeartsMatchReview *self, int number) {
  return number >= 1 && number <= count_hands(self) ? entry_of(self, number)->hand : NULL;
}

HeartsReview *hearts_match_review_open(HeartsMatchReview *self, int number) {
  const HeartsRecordedHand *hand = hearts_match_review_get_hand(self, number);
  if (!hand)
    return NULL;
  Entry *entry = entry_of(self, number);
  if (!entry->review)
    adopt(self, entry, hearts_review_cache_get(self->cache, hand, self->own, self->setup.lineup));
  return entry->review;
}

gboolean hearts_match_review_get_hand_report(HeartsMatchReview *self, int number,
                                             HeartsHandReport *report) {
  if (!hearts_match_review_get_hand(self, number) || !entry_of(self, number)->complete)
    return FALSE;
  *report = hearts_review_get_report(entry_of(self, number)->review, self->own);
  return TRUE;
}

int hearts_match_review_count_waiting(HeartsMatchReview *self) {
  int count = 0;
  for (int number = 1; number <= count_hands(self); number++)
    count += is_waiting(self, number);
  return count;
}

static void add_moments(HeartsMatchReview *self, int number, HeartsMatchReport *report) {
  HeartsReview *review = entry_of(self, number)->review;
  for (int moment = 0; moment < hearts_review_get_n_moments(review); moment++) {
    const HeartsVerdict *verdict = hearts_review_get_verdict(review, moment);
    if (hearts_review_get_action(review, moment)->seat == self->own &&
        verdict->grade >= HEARTS_GRADE_SLIP)
      hearts_match_report_add_moment(report, &(HeartsCostlyMoment){number, moment, verdict->cost,
                                                                   verdict->analysis.unit,
                                                                   hearts_verdict_topic(verdict)});
  }
}

HeartsMatchReport hearts_match_review_get_report(HeartsMatchReview *self) {
  HeartsMatchReport report = {hearts_rules_shape(&self->setup.rules)};
  for (int number = 1; number <= count_hands(self); number++) {
    HeartsHandReport hand;
    if (!hearts_match_review_get_hand_report(self, number, &hand))
      continue;
    hearts_match_report_add_hand(&report, &hand,
                                 &g_array_index(self->results, HeartsResult, number - 1));
    add_moments(self, number, &report);
  }
  return report;
}

static void entry_clear(gpointer data) {
  Entry *entry = data;
  g_clear_object(&entry->review);
  g_free(entry->hand);
}

static void hearts_match_review_finalize(GObject *object) {
  HeartsMatchReview *self = HEARTS_MATCH_REVIEW(object);
  g_array_unref(self->entries);
  g_array_unref(self->results);
  g_object_unref(self->cache);
  G_OBJECT_CLASS(hearts_match_review_parent_class)->finalize(object);
}

static void hearts_match_review_class_init(HeartsMatchReviewClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_match_review_finalize;
  changed_signal = g_signal_new("changed", HEARTS_TYPE_MATCH_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void hearts_match_review_init(HeartsMatchReview *self) {
  self->results = g_array_new(FALSE, FALSE, sizeof(HeartsResult));
  self->entries = g_array_new(FALSE, TRUE, sizeof(Entry));
  g_array_set_clear_func(self->entries, entry_clear);
}

HeartsMatchReview *hearts_match_review_new(HeartsReviewCache *cache, const HeartsSetup *setup,
                                           HeartsSeat own) {
  HeartsMatchReview *self = g_object_new(HEARTS_TYPE_MATCH_REVIEW, NULL);
  self->cache = g_object_ref(cache);
  self->setup = *setup;
  self->own = own;
  return self;
}

HeartsMatchReview *hearts_match_review_new_for_record(HeartsReviewCache *cache,
                                                      const HeartsRecord *record) {
  HeartsMatchReview *self =
      hearts_match_review_new(cache, hearts_record_get_setup(record), HEARTS_SOUTH);
  for (int i = 0; i < hearts_record_get_n_hands(record); i++) {
    const HeartsRecordedHand *hand = hearts_record_get_hand(record, i);
    if (hearts_hand_phase(&hand->hand) != HEARTS_PHASE_OVER)
      break;
    HeartsResult result = hearts_result_of(hand->hand.views);
    hearts_match_review_add_result(self, &result);
    hearts_match_review_set_hand(self, i + 1, hand);
  }
  return self;
}
