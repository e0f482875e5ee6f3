#include "learn/puzzle-progress.h"

#define GROUP "puzzles"

typedef enum {
  STATE_NEW,
  STATE_MISSED,
  STATE_SOLVED
} State;

static State state_of(HeartsProgress *progress, const HeartsPuzzle *puzzle) {
  g_autofree char *word = hearts_progress_get(progress, GROUP, puzzle->id);
  if (!word)
    return STATE_NEW;
  return g_ascii_strcasecmp(word, "solved") ? STATE_MISSED : STATE_SOLVED;
}

void hearts_puzzle_note(HeartsProgress *progress, const HeartsPuzzle *puzzle, gboolean solved) {
  if (state_of(progress, puzzle) < (solved ? STATE_SOLVED : STATE_MISSED))
    hearts_progress_set(progress, GROUP, puzzle->id, solved ? "solved" : "missed");
}

static gboolean is_in(HeartsPuzzleSet set, const HeartsPuzzle *puzzle) {
  return (set.theme == HEARTS_ANY || set.theme == (int)puzzle->theme) &&
         (set.difficulty == HEARTS_ANY || set.difficulty == (int)puzzle->difficulty);
}

HeartsPuzzleCount hearts_puzzles_count(GPtrArray *puzzles, HeartsProgress *progress,
                                       HeartsPuzzleSet set) {
  HeartsPuzzleCount count = {0};
  for (guint i = 0; i < puzzles->len; i++) {
    if (is_in(set, puzzles->pdata[i])) {
      count.total++;
      count.solved += state_of(progress, puzzles->pdata[i]) == STATE_SOLVED;
    }
  }
  return count;
}

/* The ids are hashes, so their order mixes the themes. */
static int compare_puzzles(gconstpointer a, gconstpointer b) {
  const HeartsPuzzle *one = *(HeartsPuzzle *const *)a, *other = *(HeartsPuzzle *const *)b;
  return one->difficulty != other->difficulty ? (int)one->difficulty - (int)other->difficulty
                                              : strcmp(one->id, other->id);
}

static GPtrArray *list_in_state(GPtrArray *puzzles, HeartsProgress *progress, HeartsPuzzleSet set,
                                State state) {
  GPtrArray *list = g_ptr_array_new();
  for (guint i = 0; i < puzzles->len; i++)
    if (is_in(set, puzzles->pdata[i]) && state_of(progress, puzzles->pdata[i]) == state)
      g_ptr_array_add(list, puzzles->pdata[i]);
  g_ptr_array_sort(list, compare_puzzles);
  return list;
}

GPtrArray *hearts_puzzles_list_next(GPtrArray *puzzles, HeartsProgress *progress,
                                    HeartsPuzzleSet set) {
  GPtrArray *list = list_in_state(puzzles, progress, set, STATE_NEW);
  g_ptr_array_extend_and_steal(list, list_in_state(puzzles, progress, set, STATE_MISSED));
  if (!list->len)
    g_ptr_array_extend_and_steal(list, list_in_state(puzzles, progress, set, STATE_SOLVED));
  return list;
}
