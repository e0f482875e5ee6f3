#include "config.h"

#include "learn/daily.h"

#include "ai/player.h"
#include "coach/sentence.h"
#include "learn/position.h"
#include "rules/history.h"

#include <glib/gi18n.h>

#define GROUP "daily"
#define MOON "moon"

enum {
  /* The day's number, modulo this, is its pass: left, right or across. */
  N_PASSES = 3
};

HeartsRecord *hearts_daily_deal(HeartsDay day) {
  g_autofree char *date = hearts_day_format(day);
  g_autofree char *seed = g_strconcat("daily-", date, NULL);
  HeartsSetup setup = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR),
                       hearts_lineup_of(HEARTS_LEVEL_HARD), TRUE};
  setup.rules.passing = (int)(day % N_PASSES);
  HeartsRecord *record = hearts_record_new(&setup, seed, seed);
  g_warn_if_fail(hearts_record_deal(record, NULL, NULL));
  return record;
}

static HeartsDailyScore score_of(const HeartsHand *hand) {
  HeartsResult result = hearts_result_of(&hand->views[HEARTS_SOUTH]);
  HeartsSeats shooters = hearts_score_shooters(hearts_hand_shape(hand), result.taken);
  return (HeartsDailyScore){result.scores[HEARTS_SOUTH], shooters == HEARTS_SEAT(HEARTS_SOUTH)};
}

static gboolean parse_score(const char *word, HeartsDailyScore *score) {
  guint64 points = 0;
  gboolean moon = !g_ascii_strcasecmp(word, MOON);
  if (!moon &&
      !g_ascii_string_to_unsigned(word, 10, 0, HEARTS_STANDARD_SHAPE->moon_points, &points, NULL))
    return FALSE;
  *score = (HeartsDailyScore){(int)points, moon};
  return TRUE;
}

/* Makes the moves of `position` in `record`: all of them, or none. */
static void replay(HeartsRecord *record, const char *position) {
  HeartsHand hand;
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  int count =
      hearts_position_parse(position, &hand, NULL) ? hearts_history_list(&hand, actions) : 0;
  for (int i = 0; i < count; i++) {
    if (!hearts_record_act(record, &actions[i], NULL)) {
      hearts_record_rewind(record, 0);
      return;
    }
  }
}

/* A day's first attempt as it stands, and its result. */
static HeartsRecord *load(HeartsProgress *progress, HeartsDay day, HeartsDailyResult *result) {
  g_autofree char *date = hearts_day_format(day);
  g_autofree char *text = hearts_progress_get(progress, GROUP, date);
  g_auto(GStrv) words = g_strsplit(text ? text : "", " ", 2);
  HeartsRecord *record = hearts_daily_deal(day);
  if (g_strv_length(words) == 2)
    replay(record, words[1]);
  const HeartsHand *hand = hearts_record_get_current(record);
  *result =
      (HeartsDailyResult){hand->views[HEARTS_SOUTH].gave ? HEARTS_DAILY_BEGUN : HEARTS_DAILY_NEW};
  if (hearts_hand_phase(hand) == HEARTS_PHASE_OVER) {
    *result = (HeartsDailyResult){HEARTS_DAILY_DONE, score_of(hand)};
    result->has_expert = parse_score(words[0], &result->expert);
  }
  return record;
}

static void store(HeartsProgress *progress, HeartsDay day, const char *expert,
                  const HeartsHand *hand) {
  g_autofree char *date = hearts_day_format(day);
  g_autofree char *position = hearts_position_format(hand);
  g_autofree char *text = g_strjoin(" ", expert, position, NULL);
  hearts_progress_set(progress, GROUP, date, text);
  g_auto(GStrv) dates = hearts_progress_list(progress, GROUP);
  for (int i = 0; i < (int)g_strv_length(dates) - HEARTS_DAILY_KEPT; i++)
    hearts_progress_set(progress, GROUP, dates[i], NULL);
}

HeartsRecord *hearts_daily_resume(HeartsProgress *progress, HeartsDay day) {
  HeartsDailyResult result;
  return load(progress, day, &result);
}

HeartsDailyResult hearts_daily_get_result(HeartsProgress *progress, HeartsDay day) {
  HeartsDailyResult result;
  hearts_record_free(load(progress, day, &result));
  return result;
}

void hearts_daily_note(HeartsProgress *progress, HeartsDay day, const HeartsHand *hand) {
  if (hand->views[HEARTS_SOUTH].gave &&
      hearts_daily_get_result(progress, day).state != HEARTS_DAILY_DONE)
    store(progress, day, "-", hand);
}

HeartsDailyScore hearts_daily_play_expert(HeartsDay day, GCancellable *cancellable) {
  g_autoptr(HeartsRecord) record = hearts_daily_deal(day);
  HeartsHand hand = *hearts_record_get_current(record);
  HeartsSeats waiting;
  while ((waiting = hearts_hand_waiting(&hand))) {
    const HeartsView *view = &hand.views[g_bit_nth_lsf(waiting, -1)];
    HeartsPlayer player = {view->seat == HEARTS_SOUTH ? HEARTS_LEVEL_EXPERT : HEARTS_LEVEL_HARD,
                           .cancellable = cancellable};
    HeartsAction action = hearts_action_for(view, hearts_player_choose(&player, view));
    g_warn_if_fail(hearts_hand_act(&hand, &action, NULL));
  }
  return score_of(&hand);
}

void hearts_daily_note_expert(HeartsProgress *progress, HeartsDay day, HeartsDailyScore score) {
  HeartsDailyResult result;
  g_autoptr(HeartsRecord) record = load(progress, day, &result);
  g_autofree char *word = score.moon ? g_strdup(MOON) : g_strdup_printf("%d", score.points);
  if (result.state == HEARTS_DAILY_DONE)
    store(progress, day, word, hearts_record_get_current(record));
}

char *hearts_daily_score_text(HeartsDailyScore score) {
  if (score.moon)
    /* Translators: stands in the place of a score such as “4 points”. */
    return g_strdup(C_("daily score", "the moon"));
  return g_strdup_printf(ngettext("%d point", "%d points", score.points), score.points);
}

char *hearts_daily_result_line(HeartsDay day, const HeartsDailyResult *result) {
  g_autofree char *date = hearts_day_format(day);
  g_autofree char *own = hearts_daily_score_text(result->own);
  g_autofree char *expert = hearts_daily_score_text(result->expert);
  /* Translators: one line to send to friends. {date} is such as 2026-12-26, and {own} and {expert}
     are each such as “4 points” or “the moon”. */
  return hearts_sentence_fill(_("Harbor Hearts daily deal {date} · Me: {own} · Expert: {expert}"),
                              "date", date, "own", own, "expert", expert);
}
