#include "game/computers.h"

#include "ai/player.h"

#include <gio/gio.h>

struct HeartsComputers {
  HeartsLineup lineup;
  HeartsAnswerFunc answer;
  gpointer data;
  HeartsSeats thinking;
  GCancellable *cancellable;
};

typedef struct {
  HeartsPlayer player;
  HeartsView view;
  HeartsCards choice;
} Thought;

HeartsComputers *hearts_computers_new(HeartsLineup lineup, HeartsAnswerFunc answer, gpointer data) {
  HeartsComputers *computers = g_new(HeartsComputers, 1);
  *computers = (HeartsComputers){lineup, answer, data, 0, g_cancellable_new()};
  return computers;
}

void hearts_computers_free(HeartsComputers *computers) {
  g_cancellable_cancel(computers->cancellable);
  g_object_unref(computers->cancellable);
  g_free(computers);
}

static void think(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Thought *thought = data;
  thought->player.cancellable = cancellable;
  thought->choice = hearts_player_choose(&thought->player, &thought->view);
  g_task_return_boolean(task, TRUE);
}

static void on_thought(GObject *source, GAsyncResult *result, gpointer data) {
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  HeartsComputers *computers = data;
  const Thought *thought = g_task_get_task_data(G_TASK(result));
  HeartsAction action = hearts_action_for(&thought->view, thought->choice);
  computers->thinking &= ~HEARTS_SEAT(action.seat);
  computers->answer(&action, computers->data);
}

void hearts_computers_ask(HeartsComputers *computers, const HeartsHand *hand, HeartsSeats seats) {
  seats &= hearts_hand_waiting(hand) & ~computers->thinking;
  computers->thinking |= seats;
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand)) {
    if (!(seats & HEARTS_SEAT(seat)))
      continue;
    Thought thought = {{computers->lineup.seats[seat]}, hand->views[seat]};
    g_autoptr(GTask) task = g_task_new(NULL, computers->cancellable, on_thought, computers);
    g_task_set_task_data(task, g_memdup2(&thought, sizeof thought), g_free);
    g_task_run_in_thread(task, think);
  }
}
