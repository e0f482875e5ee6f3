#include "coach/review.h"

/* A job is a moment to judge, or REPLAYS plus a seat to replay with Expert. */
enum {
  NO_JOB = -1,
  REPLAYS = HEARTS_MAX_ACTIONS,
  N_JOBS = REPLAYS + HEARTS_N_SEATS
};

struct _HeartsReview {
  GObject parent_instance;
  HeartsRecordedHand hand;
  HeartsLevel level;
  HeartsEffort effort;
  int n_moments;
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  gboolean forced[HEARTS_MAX_ACTIONS];
  gboolean done[N_JOBS];
  HeartsVerdict verdicts[HEARTS_MAX_ACTIONS];
  int expert_scores[HEARTS_N_SEATS];
  HeartsSeat wanted_seat;
  int wanted_moment;
  gboolean stopped;
  GCancellable *running;
};

G_DEFINE_FINAL_TYPE(HeartsReview, hearts_review, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  int number;
  HeartsLevel level;
  HeartsEffort effort;
  HeartsView view; /* all that a verdict rests on */
  HeartsCards cards;
  HeartsVerdict verdict;
  HeartsHand hand; /* only for a replay */
  int score;
} Job;

static gboolean is_unchosen(HeartsReview *self, int moment) {
  return moment >= self->n_moments - self->hand.unchosen;
}

static int next_job_of(HeartsReview *self, HeartsSeat seat) {
  for (int moment = 0; moment < self->n_moments; moment++)
    if (self->actions[moment].seat == seat && !self->done[moment])
      return moment;
  return self->done[REPLAYS + seat] ? NO_JOB : REPLAYS + seat;
}

static int next_job(HeartsReview *self) {
  if (self->wanted_moment != NO_JOB && !self->done[self->wanted_moment])
    return self->wanted_moment;
  int job = next_job_of(self, self->wanted_seat);
  return job != NO_JOB ? job : next_job_of(self, HEARTS_SOUTH);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Job *job = data;
  if (job->number < REPLAYS)
    job->verdict = hearts_verdict_find(&job->view, job->cards, job->effort);
  else
    job->score = hearts_luck_expert_score(&job->hand, job->number - REPLAYS, job->level,
                                          job->effort, cancellable);
  g_task_return_boolean(task, TRUE);
}

static void keep_verdict(HeartsReview *self, int moment, HeartsVerdict verdict) {
  if (is_unchosen(self, moment)) {
    verdict.grade = HEARTS_GRADE_UNCHOSEN;
    verdict.cost = 0;
  }
  self->verdicts[moment] = verdict;
}

static void carry_on(HeartsReview *self);

static void on_worked(GObject *source, GAsyncResult *result, gpointer data) {
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  HeartsReview *self = data;
  const Job *job = g_task_get_task_data(G_TASK(result));
  if (job->number < REPLAYS)
    keep_verdict(self, job->number, job->verdict);
  else
    self->expert_scores[job->number - REPLAYS] = job->score;
  self->done[job->number] = TRUE;
  g_clear_object(&self->running);
  carry_on(self);
  g_signal_emit(self, changed_signal, 0);
}

static void carry_on(HeartsReview *self) {
  int number = next_job(self);
  if (self->running || self->stopped || number == NO_JOB)
    return;
  Job *job = g_new(Job, 1);
  *job = (Job){number, self->level, self->effort};
  if (number < REPLAYS) {
    job->view = hearts_history_rewind(&self->hand.hand, number).views[self->actions[number].seat];
    job->cards = self->actions[number].cards;
  } else {
    job->hand = self->hand.hand;
  }
  self->running = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->running, on_worked, self);
  g_task_set_task_data(task, job, g_free);
  g_task_run_in_thread(task, work);
}

static void cancel(HeartsReview *self) {
  g_cancellable_cancel(self->running);
  g_clear_object(&self->running);
}

void hearts_review_want(HeartsReview *self, HeartsSeat seat, int moment) {
  self->wanted_seat = seat;
  self->wanted_moment = moment;
  carry_on(self);
}

void hearts_review_set_stopped(HeartsReview *self, gboolean stopped) {
  if (self->stopped == stopped)
    return;
  self->stopped = stopped;
  if (stopped)
    cancel(self);
  carry_on(self);
  g_signal_emit(self, changed_signal, 0);
}

gboolean hearts_review_get_stopped(HeartsReview *self) {
  return self->stopped;
}

const HeartsRecordedHand *hearts_review_get_hand(HeartsReview *self) {
  return &self->hand;
}

HeartsLevel hearts_review_get_level(HeartsReview *self) {
  return self->level;
}

int hearts_review_get_n_moments(HeartsReview *self) {
  return self->n_moments;
}

const HeartsAction *hearts_review_get_action(HeartsReview *self, int moment) {
  return &self->actions[moment];
}

const HeartsVerdict *hearts_review_get_verdict(HeartsReview *self, int moment) {
  return self->done[moment] ? &self->verdicts[moment] : NULL;
}

gboolean hearts_review_is_choice(HeartsReview *self, int moment) {
  return self->done[moment] ? hearts_grade_counts(self->verdicts[moment].grade)
                            : !self->forced[moment] && !is_unchosen(self, moment);
}

static void report_moment(HeartsReview *self, int moment, gboolean first, HeartsReport *report) {
  const HeartsVerdict *verdict = &self->verdicts[moment];
  if (first) {
    report->weighed = TRUE;
    report->expected = verdict->analysis.options[0].points;
    report->luck = hearts_luck_of(&self->hand.hand.views[0].stakes.rules, report->expected);
  }
  report->given_away += verdict->cost;
  if (verdict->cost > (report->costliest < 0 ? 0 : self->verdicts[report->costliest].cost))
    report->costliest = moment;
}

HeartsReport hearts_review_get_report(HeartsReview *self, HeartsSeat seat) {
  HeartsReport report = {.costliest = -1,
                         .replayed = self->done[REPLAYS + seat],
                         .expert_score = self->expert_scores[seat]};
  int moments = 0, done = 0;
  for (int moment = 0; moment < self->n_moments; moment++) {
    if (self->actions[moment].seat != seat)
      continue;
    if (self->done[moment])
      report_moment(self, moment, moments == 0, &report);
    done += self->done[moment];
    moments++;
  }
  report.graded = done == moments;
  report.progress = (done + report.replayed) / (moments + 1.0);
  return report;
}

static void hearts_review_finalize(GObject *object) {
  cancel(HEARTS_REVIEW(object));
  G_OBJECT_CLASS(hearts_review_parent_class)->finalize(object);
}

static void hearts_review_class_init(HeartsReviewClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_review_finalize;
  changed_signal = g_signal_new("changed", HEARTS_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void hearts_review_init(HeartsReview *self) {}

HeartsReview *hearts_review_new(const HeartsRecordedHand *hand, HeartsLevel level,
                                HeartsEffort effort) {
  g_return_val_if_fail(hearts_hand_phase(&hand->hand) == HEARTS_PHASE_OVER, NULL);
  HeartsReview *self = g_object_new(HEARTS_TYPE_REVIEW, NULL);
  self->hand = *hand;
  self->level = level;
  self->effort = effort;
  self->n_moments = hearts_history_list(&hand->hand, self->actions);
  HeartsHand replay = hearts_history_rewind(&hand->hand, 0);
  for (int moment = 0; moment < self->n_moments; moment++) {
    const HeartsAction *action = &self->actions[moment];
    self->forced[moment] = hearts_view_legal(&replay.views[action->seat]) == action->cards;
    g_warn_if_fail(hearts_hand_act(&replay, action, NULL));
  }
  hearts_review_want(self, HEARTS_SOUTH, NO_JOB);
  return self;
}
