#include "guest/guest-private.h"
#include "guest/joint-deal.h"

void hearts_guest_begin_state(HeartsGuest *self) {
  HeartsKey device = hearts_identity_device(&self->identity);
  const char *names[HEARTS_MAX_SEATS];
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    names[seat] = self->computer_names[seat];
  self->state = hearts_guest_state_new(self->seat, &device, names);
}

gboolean hearts_guest_record(HeartsGuest *self, const HeartsMessage *message, gboolean live,
                             GError **error) {
  if (!hearts_guest_state_hear(self->state, message, live, error))
    return FALSE;
  g_autofree char *line = hearts_message_format(message);
  g_string_append_printf(self->journal, "%s\n", line);
  self->revision++;
  return TRUE;
}

static void write_key(GString *text, const char *name, const HeartsKey *key) {
  g_autofree char *digits = hearts_key_format(key);
  g_string_append_printf(text, "%s=%s\n", name, digits);
}

/* Any older version would take the text for a damaged one. The second brought the seats after
 * East. */
static int oldest_format(const HeartsGuest *self) {
  const HeartsGuestState *state = hearts_guest_get_state(self);
  return state ? hearts_setup_oldest_format(&state->setup)
               : HEARTS_FIRST_PROTOCOL + (self->seat > HEARTS_EAST);
}

char *hearts_guest_dup_text(HeartsGuest *self) {
  GString *text = g_string_new(NULL);
  if (oldest_format(self) > HEARTS_FIRST_PROTOCOL)
    g_string_append_printf(text, "format=%d\n", oldest_format(self));
  write_key(text, "identity", &self->identity);
  if (*self->name)
    g_string_append_printf(text, "name=%s\n", self->name);
  g_string_append_printf(text, "portrait=%d\n", self->portrait);
  if (self->state) {
    write_key(text, "host", &self->host);
    g_string_append_printf(text, "seat=%d\nrerun=%u\n", self->seat, self->rerun_deals);
  }
  g_string_append_printf(text, "\n%s", self->journal->str);
  self->offered_revision = self->revision;
  return g_string_free(text, FALSE);
}

void hearts_guest_stored(HeartsGuest *self) {
  self->stored_revision = self->offered_revision;
  hearts_guest_set_storage_fault(self, NULL);
  hearts_guest_send_due(self);
}

void hearts_guest_set_storage_fault(HeartsGuest *self, const char *reason) {
  g_free(self->storage_fault);
  self->storage_fault = g_strdup(reason);
}

/* Other keys belong to the caller, or to a later version. */
static gboolean load_value(HeartsGuest *self, const char *key, const char *value) {
  guint32 number = 0;
  gboolean numeric = hearts_number_parse(value, &number);
  if (g_str_equal(key, "identity"))
    return hearts_key_parse(value, &self->identity, NULL);
  if (g_str_equal(key, "host"))
    return hearts_key_parse(value, &self->host, NULL);
  if (g_str_equal(key, "seat")) {
    self->seat = (HeartsSeat)number;
    return numeric && number < HEARTS_MAX_SEATS;
  }
  if (g_str_equal(key, "name"))
    hearts_name_clean(self->name, value);
  else if (g_str_equal(key, "portrait") && number <= HEARTS_N_PORTRAITS)
    self->portrait = (int)number;
  else if (g_str_equal(key, "rerun"))
    self->rerun_deals = number;
  return TRUE;
}

static gboolean load_journal(HeartsGuest *self, char *lines) {
  for (char *line; (line = hearts_text_split(&lines, '\n')) && (*line || lines);) {
    HeartsMessage message;
    if (!self->state || !hearts_message_parse(&message, line, strlen(line)) ||
        !hearts_guest_record(self, &message, FALSE, NULL))
      return FALSE;
  }
  return TRUE;
}

gboolean hearts_guest_load(HeartsGuest *self, const char *text) {
  g_autofree char *copy = g_strdup(text);
  char *rest = copy;
  for (char *line; (line = hearts_text_split(&rest, '\n')) && *line;) {
    const char *key = hearts_text_split(&line, '=');
    if (!line || !load_value(self, key, line))
      return FALSE;
  }
  if (hearts_key_is_set(&self->host))
    hearts_guest_begin_state(self);
  return load_journal(self, rest);
}
