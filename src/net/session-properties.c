#include "guest/status.h"
#include "net/session-private.h"

enum {
  PROP_STATE = 1,
  PROP_AWAY,
  PROP_READY,
  PROP_WAITING_SEATS,
  PROP_WAITING_REASON,
  PROP_N_EVENTS,
  PROP_N_DEALS,
  PROP_N_SETTLED_DEALS,
  PROP_SEAT_CHANGES,
  PROP_LINK_CHANGES,
  PROP_HAS_SAT, /* the first that is not a guint */
  PROP_CAN_SAY,
  PROP_PENDING_MOVE,
  PROP_PORTRAITS,
  PROP_STATUS_TITLE,
  PROP_STATUS_DETAIL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static guint64 pack_portraits(const HeartsGuest *guest) {
  guint64 packed = 0;
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    packed |= (guint64)hearts_guest_get_portrait(guest, seat) << (8 * seat);
  return packed;
}

static guint count_settled(const HeartsGuestState *state) {
  const HeartsDealReport *first = hearts_guest_state_find_unchecked(state);
  return first ? first - state->reports : state->n_reports;
}

static guint get_number(HeartsSession *self, guint id) {
  static const HeartsGuestState nothing;
  const HeartsGuest *guest = self->guest;
  const HeartsGuestState *known = hearts_guest_get_state(guest);
  const HeartsGuestState *state = known ? known : &nothing;
  const guint numbers[PROP_HAS_SAT] = {
      [PROP_STATE] = hearts_guest_get_session_state(guest),
      [PROP_AWAY] = hearts_guest_get_away(guest),
      [PROP_READY] = hearts_guest_get_ready(guest),
      [PROP_WAITING_SEATS] = hearts_guest_get_waiting(guest).seats,
      [PROP_WAITING_REASON] = hearts_guest_get_waiting(guest).reason,
      [PROP_N_EVENTS] = state->length,
      [PROP_N_DEALS] = state->n_reports,
      [PROP_N_SETTLED_DEALS] = count_settled(state),
      [PROP_SEAT_CHANGES] = state->seat_changes,
      [PROP_LINK_CHANGES] = self->link_changes,
  };
  return numbers[id];
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  HeartsSession *self = HEARTS_SESSION(object);
  if (id < PROP_HAS_SAT) {
    g_value_set_uint(value, get_number(self, id));
  } else if (id == PROP_HAS_SAT) {
    g_value_set_boolean(value, hearts_guest_has_sat(self->guest));
  } else if (id == PROP_CAN_SAY) {
    g_value_set_boolean(value, hearts_guest_can_say(self->guest));
  } else if (id == PROP_PENDING_MOVE) {
    g_value_set_uint64(value, hearts_guest_get_pending_move(self->guest));
  } else if (id == PROP_PORTRAITS) {
    g_value_set_uint64(value, pack_portraits(self->guest));
  } else {
    HeartsStatus status = hearts_guest_describe(self->guest);
    const char *text = id == PROP_STATUS_TITLE ? status.title : status.detail;
    g_value_set_string(value, text ? text : "");
    hearts_status_clear(&status);
  }
}

void hearts_session_install_properties(GObjectClass *class) {
  static const char *const numbers[PROP_HAS_SAT] = {
      NULL,           "state",         "away",
      "ready",        "waiting-seats", "waiting-reason",
      "n-events",     "n-deals",       "n-settled-deals",
      "seat-changes", "link-changes"};
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  for (int id = PROP_STATE; id < PROP_HAS_SAT; id++)
    properties[id] = g_param_spec_uint(numbers[id], NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_HAS_SAT] = g_param_spec_boolean("has-sat", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_SAY] = g_param_spec_boolean("can-say", NULL, NULL, FALSE, flags);
  properties[PROP_PENDING_MOVE] =
      g_param_spec_uint64("pending-move", NULL, NULL, 0, HEARTS_DECK, 0, flags);
  properties[PROP_PORTRAITS] =
      g_param_spec_uint64("portraits", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_STATUS_TITLE] = g_param_spec_string("status-title", NULL, NULL, "", flags);
  properties[PROP_STATUS_DETAIL] = g_param_spec_string("status-detail", NULL, NULL, "", flags);
  class->get_property = get_property;
  g_object_class_install_properties(class, N_PROPS, properties);
}

static void log_state(HeartsSession *self) {
  static const char *const words[] = {"connecting", "connected", "unreached",
                                      "stopped",    "ended",     "displaced"};
  g_debug("Guest: %s, events: %u", words[get_number(self, PROP_STATE)],
          get_number(self, PROP_N_EVENTS));
}

/* The guest never calls back, so changes are found by comparing. */
void hearts_session_notify_changes(HeartsSession *self) {
  g_array_set_size(self->notified, N_PROPS);
  g_object_freeze_notify(G_OBJECT(self));
  for (guint id = PROP_STATE; id < N_PROPS; id++) {
    GValue *before = &g_array_index(self->notified, GValue, id);
    g_auto(GValue) now = G_VALUE_INIT;
    get_property(G_OBJECT(self), id, g_value_init(&now, properties[id]->value_type), NULL);
    if (!G_IS_VALUE(before))
      g_value_init(before, properties[id]->value_type);
    if (g_param_values_cmp(properties[id], before, &now) == 0)
      continue;
    g_value_copy(&now, before);
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
    if (id == PROP_STATE)
      log_state(self);
  }
  g_object_thaw_notify(G_OBJECT(self));
}
