/* The module of the page: one game, with at most one connection. guest/guest.h says in which order
 * page/web/session.js must call it. */
#include "guest/link.h"
#include "guest/phrases.h"
#include "page/wasm/describe.h"
#include "page/wasm/export.h"
#include "ui/table/narration.h"

static HeartsKey link_key;
static HeartsPage *page;
static HeartsFraming *connection;

/* --- The game and its storage --- */

/* The key of the link in `text`, in digits; or NULL if there is no whole link. */
HEARTS_EXPORT("readLink") char *read_link(const char *text) {
  return hearts_link_parse(text, &link_key, NULL, NULL) ? hearts_key_format(&link_key) : NULL;
}

/* Starts afresh from the stored text, which is empty the first time. FALSE if it is damaged. */
HEARTS_EXPORT("open") gboolean open_game(const char *text) {
  if (page)
    hearts_page_free(page);
  page = hearts_page_new(&link_key, *text ? text : NULL);
  return page != NULL;
}

HEARTS_EXPORT("update") void update(void) {
  hearts_page_update(page);
}

HEARTS_EXPORT("state") HeartsSessionState get_state(void) {
  return hearts_guest_get_session_state(page->guest);
}

HEARTS_EXPORT("hasJoined") gboolean has_joined(void) {
  return page->joining || hearts_guest_has_sat(page->guest);
}

HEARTS_EXPORT("mustStore") gboolean must_store(void) {
  return hearts_guest_must_store(page->guest);
}

HEARTS_EXPORT("text") char *dup_text(void) {
  return hearts_guest_dup_text(page->guest);
}

HEARTS_EXPORT("stored") void stored(void) {
  hearts_guest_stored(page->guest);
}

HEARTS_EXPORT("storageFailed") void storage_failed(const char *reason) {
  hearts_guest_set_storage_fault(page->guest, reason);
}

/* --- The connection --- */

HEARTS_EXPORT("beatMilliseconds") int get_beat(void) {
  return HEARTS_HEARTBEAT_MS;
}

HEARTS_EXPORT("connect") void connect_to_host(void) {
  connection = hearts_guest_connect(page->guest);
}

HEARTS_EXPORT("receive") void receive(gconstpointer bytes, gsize size) {
  HeartsBreak why = hearts_guest_receive(page->guest, connection, bytes, size);
  connection->broken = why;
}

HEARTS_EXPORT("beat") void beat(void) {
  hearts_guest_beat(page->guest, connection);
}

HEARTS_EXPORT("isBroken") gboolean is_broken(void) {
  return connection->broken != HEARTS_BREAK_NONE;
}

HEARTS_EXPORT("output") const char *get_output(void) {
  return connection->output->str;
}

HEARTS_EXPORT("outputSize") gsize get_output_size(void) {
  return connection->output->len;
}

HEARTS_EXPORT("sent") void sent(void) {
  g_string_truncate(connection->output, 0);
}

/* `address` is the host's, to say what was tried. */
HEARTS_EXPORT("disconnect") void disconnect(const char *address) {
  g_autofree char *report =
      g_strdup_printf("%s — %s", address, hearts_break_describe(connection->broken));
  gboolean reached = connection->open;
  hearts_guest_disconnect(page->guest, g_steal_pointer(&connection));
  if (!reached)
    hearts_guest_unreachable(page->guest, report);
}

/* --- What the player does --- */

HEARTS_EXPORT("longestName") int get_longest_name(void) {
  return HEARTS_MAX_NAME;
}

HEARTS_EXPORT("join") void join(const char *name, int portrait) {
  hearts_page_join(page, name, portrait);
}

HEARTS_EXPORT("pick") void pick(HeartsCard card) {
  hearts_page_pick(page, card);
}

HEARTS_EXPORT("confirm") void confirm(void) {
  hearts_page_confirm(page);
}

HEARTS_EXPORT("ready") void ready(void) {
  hearts_guest_ready(page->guest);
}

HEARTS_EXPORT("replace") void replace(void) {
  hearts_guest_replace(page->guest, ~HEARTS_SEAT(HEARTS_SOUTH));
}

HEARTS_EXPORT("retry") void retry(void) {
  hearts_guest_retry(page->guest);
}

HEARTS_EXPORT("say") void say(int phrase) {
  hearts_guest_say(page->guest, phrase);
}

HEARTS_EXPORT("leave") void leave(void) {
  hearts_guest_leave(page->guest);
}

/* --- The audit --- */

HEARTS_EXPORT("evidence") const HeartsEvidence *get_evidence(void) {
  return hearts_guest_get_rerun(page->guest);
}

HEARTS_EXPORT("evidenceSize") gsize get_evidence_size(void) {
  return sizeof(HeartsEvidence);
}

/* `failure` is empty if the rerun agreed. */
HEARTS_EXPORT("finishRerun") void finish_rerun(const char *failure) {
  hearts_guest_finish_rerun(page->guest, *failure ? failure : NULL);
}

HEARTS_EXPORT("skipRerun") void skip_rerun(void) {
  hearts_guest_skip_rerun(page->guest);
}

/* --- What to show --- */

/* Begins the next step, and returns how many milliseconds it lasts; or -1 if there is none. */
HEARTS_EXPORT("advance") int advance(void) {
  return hearts_page_advance(page) ? page->playback.scene.milliseconds : -1;
}

/* What a screen reader says of the step that has begun, or NULL. */
HEARTS_EXPORT("narrate") char *narrate(void) {
  const HeartsScene *scene = &page->playback.scene;
  return scene->hand_number ? hearts_narrate_step(scene, page->names) : NULL;
}

HEARTS_EXPORT("takeNotice") char *take_notice(void) {
  return hearts_guest_take_notice(page->guest);
}

/* What the player at a place has said, or NULL. */
HEARTS_EXPORT("takePhrase") char *take_phrase(int place) {
  HeartsSeat seat = hearts_seat_after(page->state->shape, page->state->seat, place);
  int phrase = hearts_guest_take_phrase(page->guest, seat);
  return phrase ? g_strdup(hearts_phrase_text(phrase)) : NULL;
}

HEARTS_EXPORT("screen") char *describe_screen(void) {
  GString *json = g_string_new("{");
  hearts_describe_table(json, page);
  hearts_describe_status(json, page);
  hearts_json_close(json, '}');
  return g_string_free(json, FALSE);
}

HEARTS_EXPORT("sheets") char *describe_sheets(void) {
  GString *json = g_string_new("{");
  hearts_describe_sheets(json, page);
  hearts_json_close(json, '}');
  return g_string_free(json, FALSE);
}
