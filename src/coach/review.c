#include "coach/review.h"

/* A job is a moment to judge, or REPLAYS plus a seat to replay with Expert. */
enum {
  NO_JOB = -1,
  REPLAYS = HEARTS_MAX_ACTIONS,
  N_JOBS = REPLAYS + HEARTS_MAX_SEATS
};

struct _HeartsReview {
  GObject parent_instance;
  HeartsRecordedHand hand;
  HeartsLineup lineup;
  HeartsSeat own;
  HeartsSearch search;
  int n_moments;
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  gboolean forced[HEARTS_MAX_ACTIONS];
  gboolean done[N_JOBS];
  int n_done;
  HeartsVerdict *verdicts[HEARTS_MAX_ACTIONS]; /* NULL until done */
  int expert_scores[HEARTS_MAX_SEATS];
  HeartsSeat wanted_seat;
  int wanted_moment;
  gboolean stopped;
  GCancellable *running;
};

G_DEFINE_FINAL_TYPE(HeartsReview, hearts_review, G_TYPE_OBJECT)

enum {
  PROP_STOPPED = 1,
  PROP_N_DONE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

typedef struct {
  int number;
  HeartsLineup lineup;
  HeartsSearch search;
  HeartsView view; /* all that a verdict rests on */
  HeartsCards cards;
  HeartsAnalysis analysis;
  HeartsHand hand; /* these three are for a replay */
  int n_known;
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
  return job != NO_JOB ? job : next_job_of(self, self->own);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Job *job = data;
  job->search.cancellable = cancellable;
  if (job->number < REPLAYS) {
    job->analysis = hearts_analysis_find(&job->search, &job->view, job->cards);
  } else {
    HeartsSeat seat = job->number - REPLAYS;
    HeartsHand replay =
        hearts_luck_replay(&job->hand, seat, job->n_known, job->lineup, &job->search);
    job->score = hearts_result_of(replay.views).scores[seat];
  }
  g_task_return_boolean(task, TRUE);
}

static void keep_verdict(HeartsReview *self, int moment, const HeartsAnalysis *analysis) {
  HeartsVerdict verdict = hearts_verdict_of(analysis, self->actions[moment].cards);
  if (is_unchosen(self, moment)) {
    verdict.grade = HEARTS_GRADE_UNCHOSEN;
    verdict.cost = 0;
  }
  self->verdicts[moment] = g_memdup2(&verdict, sizeof verdict);
}

static void carry_on(HeartsReview *self);

static void on_worked(GObject *source, GAsyncResult *result, gpointer data) {
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  HeartsReview *self = data;
  const Job *job = g_task_get_task_data(G_TASK(result));
  if (job->number < REPLAYS)
    keep_verdict(self, job->number, &job->analysis);
  else
    self->expert_scores[job->number - REPLAYS] = job->score;
  self->done[job->number] = TRUE;
  self->n_done++;
  g_clear_object(&self->running);
  carry_on(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_N_DONE]);
}

/* How many of the seat's choices, from its first, were the coach's. A replay need not search them.
 */
static int count_best_choices(HeartsReview *self, HeartsSeat seat) {
  int count = 0;
  for (int moment = 0; moment < self->n_moments; moment++) {
    if (self->actions[moment].seat != seat)
      continue;
    if (self->verdicts[moment]->chosen)
      break;
    count++;
  }
  return count;
}

static void carry_on(HeartsReview *self) {
  int number = next_job(self);
  if (self->running || self->stopped || number == NO_JOB)
    return;
  Job *job = g_new(Job, 1);
  *job = (Job){number, self->lineup, self->search};
  if (number < REPLAYS) {
    job->view = hearts_history_rewind(&self->hand.hand, number).views[self->actions[number].seat];
    job->cards = self->actions[number].cards;
  } else {
    job->hand = self->hand.hand;
    job->n_known = count_best_choices(self, number - REPLAYS);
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
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_STOPPED]);
}

gboolean hearts_review_get_stopped(HeartsReview *self) {
  return self->stopped;
}

const HeartsRecordedHand *hearts_review_get_hand(HeartsReview *self) {
  return &self->hand;
}

HeartsSeat hearts_review_get_own_seat(HeartsReview *self) {
  return self->own;
}

const HeartsSearch *hearts_review_get_search(HeartsReview *self) {
  return &self->search;
}

HeartsLineup hearts_review_get_lineup(HeartsReview *self) {
  return self->lineup;
}

int hearts_review_get_n_moments(HeartsReview *self) {
  return self->n_moments;
}

const HeartsAction *hearts_review_get_action(HeartsReview *self, int moment) {
  return &self->actions[moment];
}

const HeartsVerdict *hearts_review_get_verdict(HeartsReview *self, int moment) {
  return self->verdicts[moment];
}

gboolean hearts_review_is_choice(HeartsReview *self, int moment) {
  return self->done[moment] ? hearts_grade_counts(self->verdicts[moment]->grade)
                            : !self->forced[moment] && !is_unchosen(self, moment);
}

HeartsHandReport hearts_review_get_report(HeartsReview *self, HeartsSeat seat) {
  HeartsHandReport report = HEARTS_HAND_REPORT_INIT;
  report.score = hearts_result_of(self->hand.hand.views).scores[seat];
  report.replayed = self->done[REPLAYS + seat];
  report.expert_score = self->expert_scores[seat];
  int moments = 0, done = 0;
  for (int moment = 0; moment < self->n_moments; moment++) {
    if (self->actions[moment].seat != seat)
      continue;
    if (self->done[moment])
      hearts_hand_report_add(&report, moment, self->verdicts[moment], moments == 0);
    done += self->done[moment];
    moments++;
  }
  report.graded = done == moments;
  report.progress = (done + report.replayed) / (moments + 1.0);
  return report;
}

static void hearts_review_finalize(GObject *object) {
  HeartsReview *self = HEARTS_REVIEW(object);
  cancel(self);
  for (int moment = 0; moment < self->n_moments; moment++)
    g_free(self->verdicts[moment]);
  G_OBJECT_CLASS(hearts_review_parent_class)->finalize(object);
}

static void hearts_review_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  if (id == PROP_STOPPED)
    g_value_set_boolean(value, HEARTS_REVIEW(object)->stopped);
  else
    g_value_set_int(value, HEARTS_REVIEW(object)->n_done);
}

static void hearts_review_class_init(HeartsReviewClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_review_finalize;
  G_OBJECT_CLASS(class)->get_property = hearts_review_get_property;
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_STOPPED] = g_param_spec_boolean("stopped", NULL, NULL, FALSE, flags);
  properties[PROP_N_DONE] = g_param_spec_int("n-done", NULL, NULL, 0, N_JOBS, 0, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void hearts_review_init(HeartsReview *self) {}

HeartsReview *hearts_review_new(const HeartsRecordedHand *hand, HeartsSeat own, HeartsLineup lineup,
                                const HeartsSearch *search) {
  g_return_val_if_fail(hearts_hand_phase(&hand->hand) == HEARTS_PHASE_OVER, NULL);
  HeartsReview *self = g_object_new(HEARTS_TYPE_REVIEW, NULL);
  self->hand = *hand;
  self->lineup = lineup;
  self->own = own;
  self->search = *search;
  self->n_moments = hearts_history_list(&hand->hand, self->actions);
  HeartsHand replay = hearts_history_rewind(&hand->hand, 0);
  for (int moment = 0; moment < self->n_moments; moment++) {
    const HeartsAction *action = &self->actions[moment];
    self->forced[moment] = hearts_view_legal(&replay.views[action->seat]) == action->cards;
    g_warn_if_fail(hearts_hand_act(&replay, action, NULL));
  }
  hearts_review_want(self, own, NO_JOB);
  return self;
}
