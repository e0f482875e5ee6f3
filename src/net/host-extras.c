#include "net/host-private.h"

enum {
  PHRASE_BURST = 3 /* then one a beat */
};

static const char *portrait_name(HeartsSeat seat) {
  return hearts_session_file_name_for("portrait", seat);
}

void hearts_host_tell_extras(HeartsHost *self, HeartsHostGuest *guest) {
  gboolean stalled = self->retry != 0;
  if (stalled != guest->stalled)
    hearts_connection_send(guest->connection,
                           &(HeartsMessage){HEARTS_MESSAGE_STALLED, 0, {stalled}});
  guest->stalled = stalled;
  HEARTS_FOR_EACH_SEAT (seat, hearts_host_shape(self)) {
    int stored = hearts_session_file_get_number(self->file, portrait_name(seat));
    int portrait = CLAMP(stored, 0, HEARTS_N_PORTRAITS);
    if (portrait != guest->portraits[seat])
      hearts_connection_send(guest->connection,
                             &(HeartsMessage){HEARTS_MESSAGE_PORTRAIT, seat, {portrait}});
    guest->portraits[seat] = portrait;
  }
}

gboolean hearts_host_agree_on_extras(HeartsHost *self, HeartsSeat seat) {
  self->guests[seat].extras = TRUE;
  hearts_connection_send(self->guests[seat].connection,
                         &(HeartsMessage){HEARTS_MESSAGE_EXTRAS, 0, {HEARTS_EXTRAS_VERSION}});
  return TRUE;
}

gboolean hearts_host_set_portrait(HeartsHost *self, HeartsSeat seat, guint32 portrait) {
  if (portrait > HEARTS_N_PORTRAITS)
    return FALSE;
  if ((int)portrait != hearts_session_file_get_number(self->file, portrait_name(seat)))
    hearts_session_file_set_number(self->file, portrait_name(seat), (int)portrait);
  return TRUE;
}

gboolean hearts_host_pass_on_phrase(HeartsHost *self, const HeartsMessage *message,
                                    HeartsRefusal *refusal) {
  if (message->numbers[0] < 1 || message->numbers[0] > HEARTS_N_PHRASES ||
      !(hearts_host_game_get_state(self->game)->humans & HEARTS_SEAT(message->seat)))
    return FALSE;
  gint64 now = g_get_monotonic_time(), cost = self->beat * G_TIME_SPAN_MILLISECOND;
  gint64 rested = MAX(self->phrase_times[message->seat], now) + cost;
  if (rested - now > PHRASE_BURST * cost) {
    *refusal = HEARTS_REFUSAL_TOO_FAST;
    return FALSE;
  }
  self->phrase_times[message->seat] = rested;
  HEARTS_FOR_EACH_SEAT (seat, hearts_host_shape(self))
    if (self->guests[seat].connection && self->guests[seat].extras)
      hearts_connection_send(self->guests[seat].connection, message);
  return TRUE;
}
