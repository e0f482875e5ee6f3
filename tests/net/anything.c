#include "net/anything.h"

#include "guest/status.h"
#include "net/host-state.h"
#include "net/web-link.h"

#include <sodium.h>

static const char *const names[] = {"S", "W", "N", "E", "5", "6"};
static const HeartsKey links[HEARTS_MAX_SEATS] = {[HEARTS_NORTH] = {{1}}};

static int parse_link(const char *text) {
  HeartsInvitation invitation, again;
  g_autoptr(GError) error = NULL;
  if (!hearts_invitation_parse(&invitation, text, &error)) {
    g_assert_nonnull(error);
    return 0;
  }
  g_assert_true(hearts_invitation_is_in(text));
  g_autofree char *link = hearts_invitation_format(&invitation);
  g_assert_true(hearts_invitation_parse(&again, link, NULL));
  g_assert_cmpmem(&again.key, sizeof again.key, &invitation.key, sizeof invitation.key);
  g_assert_cmpint(again.n_routes, >, 0);
  return 1;
}

/* An address that is accepted makes a link from which the same address and key are read. */
static int parse_web_address(const char *text) {
  static const HeartsInvitation invitation = {{{1}}, 1, {{"192.0.2.7", 47000}}};
  g_autofree char *found = hearts_web_link_find_address(text);
  g_autofree char *address = found ? g_strdup(found) : hearts_web_address_parse(text, NULL);
  if (!address)
    return 0;
  g_assert_true(g_str_has_prefix(address, "http") && g_str_is_ascii(address));
  g_autofree char *link = hearts_web_link_format(address, &invitation);
  g_autofree char *again = hearts_web_link_find_address(link);
  g_assert_cmpstr(again, ==, address);
  HeartsInvitation read;
  g_assert_true(hearts_invitation_parse(&read, link, NULL));
  g_assert_cmpmem(&read.key, sizeof read.key, &invitation.key, sizeof invitation.key);
  return 1;
}

/* Gives `data` the version, size and check that random bytes would never have. */
static char *wrap_as_link(const guint8 *data, gsize size) {
  guint8 bytes[1024] = {1};
  size = MIN(size, sizeof bytes - 3 - crypto_hash_sha256_BYTES);
  bytes[1] = (size + 7) >> 8;
  bytes[2] = (size + 7) & 0xff;
  memcpy(bytes + 3, data, size);
  crypto_hash_sha256(bytes + 3 + size, bytes, 3 + size);
  GString *text = g_string_new("harbor-hearts://join/");
  for (gsize bit = 0; bit < 8 * (size + 7); bit += 5) {
    int digit = ((bytes[bit / 8] << 8 | bytes[bit / 8 + 1]) >> (11 - bit % 8)) & 31;
    g_string_append_c(text, digit < 26 ? 'a' + digit : '2' + digit - 26);
  }
  return g_string_free(text, FALSE);
}

static gboolean parse_message(HeartsMessage *message, const char *text, gsize size) {
  if (!hearts_message_parse(message, text, size))
    return FALSE;
  HeartsMessage again;
  g_autofree char *line = hearts_message_format(message);
  g_assert_true(hearts_message_parse(&again, line, strlen(line)));
  g_autofree char *same = hearts_message_format(&again);
  g_assert_cmpstr(same, ==, line);
  return TRUE;
}

static int parse_lines(const char *text, gsize size) {
  g_autoptr(HeartsGuestState) guest_state =
      hearts_guest_state_new(HEARTS_NORTH, &(HeartsKey){{1}}, names);
  g_autoptr(HeartsHostState) host_state = hearts_host_state_new();
  gboolean believing = TRUE;
  int parsed = 0, believed = 0;
  for (const char *line = text, *end; line < text + size; line = end + 1) {
    end = memchr(line, '\n', text + size - line);
    end = end ? end : text + size;
    HeartsMessage message;
    if (!parse_message(&message, line, end - line))
      continue;
    g_autoptr(GError) error = NULL;
    believing = believing && hearts_guest_state_hear(guest_state, &message, FALSE, &error);
    believed += believing;
    parsed++;
    hearts_host_state_apply(host_state, &message);
  }
  return believed + (guest_state->length ? 0 : parsed);
}

static void deliver(HeartsGuest *guest, HeartsFraming *near, HeartsFraming *far) {
  hearts_guest_receive(guest, near, far->output->str, far->output->len);
  g_string_truncate(far->output, 0);
  if (hearts_guest_must_store(guest)) {
    g_free(hearts_guest_dup_text(guest));
    hearts_guest_stored(guest);
  }
  HeartsStatus status = hearts_guest_describe(guest);
  g_assert_nonnull(status.title);
  hearts_status_clear(&status);
  g_free(hearts_guest_describe_waiting(guest));
  g_free(hearts_guest_take_notice(guest));
}

/* Returns the host's end, once it has welcomed the guest. */
static HeartsFraming *welcome(HeartsGuest *guest, HeartsFraming *near) {
  HeartsFraming *far = hearts_framing_new_for_host(links, HEARTS_FIRST_PROTOCOL);
  HeartsMessage message = {HEARTS_MESSAGE_WELCOME, HEARTS_NORTH};
  hearts_framing_receive(far, near->output->str, near->output->len);
  g_assert_cmpint(hearts_framing_next(far, &message), ==, HEARTS_INPUT_OPENED);
  deliver(guest, near, far);
  hearts_cipher_prove(&far->cipher, &(HeartsKey){{2}}, message.keys);
  hearts_framing_send(far, &message);
  deliver(guest, near, far);
  return far;
}

/* The machine gets the text as its stored state, each line as a message from its host, and then
 * the whole as raw bytes. Whatever it has stored by then must load again. */
static void feed_machine(const char *text, const guint8 *data, gsize size) {
  g_autoptr(HeartsGuest) loaded = hearts_guest_new(&links[HEARTS_NORTH], text, names, FALSE);
  g_autoptr(HeartsGuest) guest = hearts_guest_new(&links[HEARTS_NORTH], NULL, names, FALSE);
  HeartsFraming *near = hearts_guest_connect(guest), *far = welcome(guest, near);
  g_autofree char *lines = g_strndup(text, 0x8000);
  hearts_guest_sit(guest, text);
  for (char *rest = lines, *line; !near->broken && (line = hearts_text_split(&rest, '\n'));) {
    hearts_framing_send_text(far, line);
    deliver(guest, near, far);
    hearts_guest_ready(guest);
  }
  hearts_guest_receive(guest, near, data, size);
  hearts_guest_disconnect(guest, near);
  hearts_framing_free(far);
  g_autofree char *stored = hearts_guest_dup_text(guest);
  g_autoptr(HeartsGuest) again = hearts_guest_new(&links[HEARTS_NORTH], stored, names, FALSE);
  g_assert_nonnull(again);
  g_assert_true(!loaded || hearts_guest_is_active(loaded));
}

void test_feed_machine(const guint8 *data, gsize size) {
  g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
  feed_machine(text, data, size);
}

int test_parse_anything(const guint8 *data, gsize size) {
  if (!size)
    return 0;
  g_autofree char *text = g_strndup((const char *)data, size);
  g_autofree char *wrapped = wrap_as_link(data, size);
  return parse_link(text) + parse_link(wrapped) + parse_web_address(text) +
         parse_lines((const char *)data, size);
}
