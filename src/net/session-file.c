#include "config.h"

#include "net/session-file.h"

#include "guest/cipher.h"
#include "store/file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define GROUP "online"
#define SUFFIX ".table"

enum {
  MAX_BYTES = 64 << 20,
  STEM_LENGTH = 16,
};

enum {
  GUEST_JOURNAL,
  HOST_JOURNAL
};

static const char *const journal_groups[] = {"seat", "dealer"};

/* Kept as the text of its group, which is written again after every move. */
typedef struct {
  GString *text;
  guint length;
} Journal;

struct HeartsSessionFile {
  char *path; /* NULL once erased */
  GKeyFile *file;
  Journal journals[G_N_ELEMENTS(journal_groups)];
  gboolean changed;
  GError *fault;
};

char *hearts_session_file_folder(void) {
  g_autofree char *store = hearts_store_folder();
  return g_build_filename(store, "online", NULL);
}

char *hearts_session_file_path(const char *folder, const HeartsKey *link) {
  g_autofree char *hash =
      g_compute_checksum_for_data(G_CHECKSUM_SHA256, link->bytes, sizeof link->bytes);
  return g_strdup_printf("%s/%.*s" SUFFIX, folder, STEM_LENGTH, hash);
}

char *hearts_session_file_find_latest(const char *folder) {
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  char *latest = NULL;
  time_t latest_time = 0;
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    GStatBuf status;
    if (strlen(name) == STEM_LENGTH + strlen(SUFFIX) && g_str_has_suffix(name, SUFFIX) &&
        g_stat(path, &status) == 0 && status.st_mtime >= latest_time) {
      g_free(latest);
      latest = g_steal_pointer(&path);
      latest_time = status.st_mtime;
    }
  }
  return latest;
}

static HeartsLock *lock_folder(const HeartsSessionFile *self, GError **error) {
  g_autofree char *folder = g_path_get_dirname(self->path);
  return hearts_lock_take(folder, error);
}

/* Returns where the file is now. */
static char *move_aside(HeartsSessionFile *self) {
  g_autoptr(HeartsLock) lock = lock_folder(self, NULL);
  char *aside = lock ? hearts_file_set_aside(lock, self->path, NULL) : NULL;
  g_autofree char *path = g_steal_pointer(&self->path);
  return aside ? aside : g_steal_pointer(&path);
}

gboolean hearts_session_file_set_aside(HeartsSessionFile *self, GError **error) {
  g_autofree char *path = move_aside(self);
  /* Translators: %s is the path of a file. */
  return hearts_store_damaged(error, _("The stored online game is damaged. It is kept as %s."),
                              path);
}

static void add_line(Journal *journal, const char *line) {
  g_string_append_printf(journal->text, "%u=%s\n", journal->length++, line);
}

static void take_journal(Journal *journal, GKeyFile *file, const char *group) {
  g_auto(GStrv) keys = g_key_file_get_keys(file, group, NULL, NULL);
  for (char **key = keys; key && *key; key++) {
    g_autofree char *line = g_key_file_get_value(file, group, *key, NULL);
    add_line(journal, line);
  }
  g_key_file_remove_group(file, group, NULL);
}

static gboolean load(HeartsSessionFile *self, GError **error) {
  g_autoptr(GError) cause = NULL;
  g_autoptr(GBytes) bytes = hearts_file_read(self->path, MAX_BYTES, &cause);
  if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
    hearts_session_file_set_number(self, "format", HEARTS_FIRST_PROTOCOL);
    return TRUE;
  }
  if (!bytes) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
  }
  gboolean parsed = g_bytes_get_size(bytes) &&
                    g_key_file_load_from_bytes(self->file, bytes, G_KEY_FILE_NONE, NULL);
  int format = parsed ? hearts_session_file_get_number(self, "format") : 0;
  if (format > HEARTS_NEWEST_PROTOCOL) {
    g_set_error_literal(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_NEWER,
                        _("The stored online game needs a newer version of Harbor Hearts."));
    return FALSE;
  }
  return format >= HEARTS_FIRST_PROTOCOL || hearts_session_file_set_aside(self, error);
}

/* A journal begins with the rules. */
static gboolean check_rules(HeartsSessionFile *self, const Journal *journal, GError **error) {
  const char *line = strchr(journal->text->str, '=');
  HeartsMessage first;
  g_autoptr(GError) cause = NULL;
  if (!line || !hearts_message_parse(&first, line + 1, strcspn(line + 1, "\n")) ||
      first.type != HEARTS_MESSAGE_SETUP || hearts_rules_check(&first.setup.rules, &cause))
    return TRUE;
  g_autofree char *path = move_aside(self);
  return hearts_store_damaged(
      error,
      /* Translators: a reason such as “Partners need exactly four players”, and a file’s path. */
      _("The rules of the stored online game do not go together: “%s”. It is kept as %s."),
      cause->message, path);
}

HeartsSessionFile *hearts_session_file_open(const char *path, GError **error) {
  g_autoptr(HeartsSessionFile) self = g_rc_box_new0(HeartsSessionFile);
  self->path = g_strdup(path);
  self->file = g_key_file_new();
  gboolean loaded = load(self, error);
  for (size_t i = 0; i < G_N_ELEMENTS(journal_groups); i++) {
    self->journals[i].text = g_string_new(NULL);
    take_journal(&self->journals[i], self->file, journal_groups[i]);
    loaded = loaded && check_rules(self, &self->journals[i], error);
  }
  return loaded ? g_steal_pointer(&self) : NULL;
}

static void clear(gpointer data) {
  HeartsSessionFile *self = data;
  g_free(self->path);
  g_key_file_unref(self->file);
  for (size_t i = 0; i < G_N_ELEMENTS(journal_groups); i++)
    g_string_free(self->journals[i].text, TRUE);
  g_clear_error(&self->fault);
}

HeartsSessionFile *hearts_session_file_ref(HeartsSessionFile *self) {
  return g_rc_box_acquire(self);
}

void hearts_session_file_unref(HeartsSessionFile *self) {
  g_rc_box_release_full(self, clear);
}

const char *hearts_session_file_get_path(const HeartsSessionFile *self) {
  return self->path;
}

char *hearts_session_file_get_text(HeartsSessionFile *self, const char *name) {
  return g_key_file_get_string(self->file, GROUP, name, NULL);
}

int hearts_session_file_get_number(HeartsSessionFile *self, const char *name) {
  return g_key_file_get_integer(self->file, GROUP, name, NULL);
}

HeartsKey hearts_session_file_get_key(HeartsSessionFile *self, const char *name) {
  g_autofree char *text = hearts_session_file_get_text(self, name);
  HeartsKey key = {0};
  if (text)
    hearts_key_parse(text, &key, NULL);
  return key;
}

void hearts_session_file_set_text(HeartsSessionFile *self, const char *name, const char *text) {
  g_key_file_set_string(self->file, GROUP, name, text);
  self->changed = TRUE;
}

void hearts_session_file_set_number(HeartsSessionFile *self, const char *name, int number) {
  g_key_file_set_integer(self->file, GROUP, name, number);
  self->changed = TRUE;
}

void hearts_session_file_set_key(HeartsSessionFile *self, const char *name, const HeartsKey *key) {
  g_autofree char *text = hearts_key_format(key);
  hearts_session_file_set_text(self, name, text);
}

const char *hearts_session_file_name_for(const char *value, HeartsSeat seat) {
  g_autofree char *name = g_strconcat(value, "-", hearts_seat_word(seat), NULL);
  return g_intern_string(name);
}

char *hearts_session_file_dup_guest(HeartsSessionFile *self) {
  GString *text = g_string_new(NULL);
  g_auto(GStrv) keys = g_key_file_get_keys(self->file, GROUP, NULL, NULL);
  for (char **key = keys; key && *key; key++) {
    g_autofree char *value = hearts_session_file_get_text(self, *key);
    if (value)
      g_string_append_printf(text, "%s=%s\n", *key, g_strdelimit(value, "\n", ' '));
  }
  g_string_append_c(text, '\n');
  for (const char *at = self->journals[GUEST_JOURNAL].text->str; (at = strchr(at, '='));) {
    gssize length = (gssize)strcspn(++at, "\n") + 1;
    g_string_append_len(text, at, length);
    at += length;
  }
  return g_string_free(text, FALSE);
}

void hearts_session_file_set_guest(HeartsSessionFile *self, const char *text) {
  g_autofree char *copy = g_strdup(text);
  char *rest = copy, *line = NULL;
  while ((line = hearts_text_split(&rest, '\n')) && *line) {
    const char *key = hearts_text_split(&line, '=');
    hearts_session_file_set_text(self, key, line);
  }
  /* The journal only ever grows. */
  Journal *journal = &self->journals[GUEST_JOURNAL];
  for (guint i = 0; (line = hearts_text_split(&rest, '\n')) && *line; i++)
    if (i >= journal->length)
      add_line(journal, line);
}

void hearts_session_file_append(HeartsSessionFile *self, const HeartsMessage *message) {
  g_autofree char *line = hearts_message_format(message);
  add_line(&self->journals[HOST_JOURNAL], line);
  self->changed = TRUE;
}

gboolean hearts_session_file_replay(HeartsSessionFile *self, HeartsApplyFunc apply, gpointer data,
                                    GError **error) {
  for (const char *at = self->journals[HOST_JOURNAL].text->str; (at = strchr(at, '='));) {
    gsize length = strcspn(++at, "\n");
    HeartsMessage message;
    if (!hearts_message_parse(&message, at, length) || !apply(data, &message))
      return hearts_session_file_set_aside(self, error);
    at += length;
  }
  return TRUE;
}

static GBytes *write_text(const HeartsSessionFile *self) {
  g_autofree char *head = g_key_file_to_data(self->file, NULL, NULL);
  GString *text = g_string_new(head);
  for (size_t i = 0; i < G_N_ELEMENTS(journal_groups); i++) {
    g_string_append_printf(text, "\n[%s]\n", journal_groups[i]);
    g_string_append(text, self->journals[i].text->str);
  }
  return g_string_free_to_bytes(text);
}

gboolean hearts_session_file_save(HeartsSessionFile *self) {
  if (!self->changed || !self->path)
    return TRUE;
  g_clear_error(&self->fault);
  g_autoptr(GBytes) bytes = write_text(self);
  g_autoptr(HeartsLock) lock = lock_folder(self, &self->fault);
  self->changed = !lock || !hearts_file_replace(lock, self->path, bytes, NULL, &self->fault);
  if (self->changed)
    g_debug("The game cannot be stored: %s", self->fault->message);
  return !self->changed;
}

const char *hearts_session_file_get_fault(const HeartsSessionFile *self) {
  return self->fault ? self->fault->message : NULL;
}

void hearts_session_file_erase(HeartsSessionFile *self) {
  g_autoptr(HeartsLock) lock = self->path ? lock_folder(self, NULL) : NULL;
  if (lock)
    hearts_file_remove(lock, self->path, NULL);
  g_clear_pointer(&self->path, g_free);
}
