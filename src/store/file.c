#include "config.h"

#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* A copy that is stopped while it holds the lock must not hang this one. */
#define LOCK_PATIENCE (3 * G_TIME_SPAN_SECOND)
#define LOCK_POLL G_TIME_SPAN_MILLISECOND

struct HeartsLock {
  int descriptor;
  char *folder;
};

/* Reports errno in the system's words and returns FALSE. Callers know which file they meant. */
static gboolean system_error(GError **error) {
  int code = errno;
  g_set_error_literal(error, G_FILE_ERROR,
                      code == ENOTDIR ? G_FILE_ERROR_NOENT : g_file_error_from_errno(code),
                      g_strerror(code));
  return FALSE;
}

char *hearts_store_folder(void) {
  return g_build_filename(g_get_user_data_dir(), "harbor-hearts", NULL);
}

static gboolean check_size(guint64 size, gsize limit, GError **error) {
  if (size <= limit)
    return TRUE;
  g_autofree char *most = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
  /* Translators: %s is a size, such as 1.0 MiB. */
  return hearts_store_damaged(error, _("The file is larger than %s"), most);
}

static gboolean check_kind(const char *path, gsize limit, GError **error) {
  struct stat status;
  if (stat(path, &status) != 0)
    return system_error(error);
  if (!S_ISREG(status.st_mode))
    return hearts_store_damaged(error, _("This is not a regular file"));
  return check_size(status.st_size, limit, error);
}

static gboolean read_all(int descriptor, GByteArray *bytes, gsize limit, GError **error) {
  guint8 block[16384];
  for (ssize_t count = 0; (count = read(descriptor, block, sizeof block)) != 0;) {
    if (count < 0 && errno != EINTR)
      return system_error(error);
    g_byte_array_append(bytes, block, MAX(count, 0));
    if (!check_size(bytes->len, limit, error))
      return FALSE;
  }
  return TRUE;
}

GBytes *hearts_file_read(const char *path, gsize limit, GError **error) {
  if (!check_kind(path, limit, error))
    return NULL;
  /* O_NONBLOCK, in case a pipe has taken the file's place since the check. */
  int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  if (descriptor < 0) {
    system_error(error);
    return NULL;
  }
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  gboolean whole = read_all(descriptor, bytes, limit, error);
  close(descriptor);
  return whole ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}

static gboolean wait_for_lock(int descriptor, GError **error) {
  gint64 deadline = g_get_monotonic_time() + LOCK_PATIENCE;
  /* Any other failure means a file system without locks, where saving still beats not saving. */
  while (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && (errno == EWOULDBLOCK || errno == EINTR)) {
    if (g_get_monotonic_time() > deadline) {
      errno = EBUSY;
      return system_error(error);
    }
    g_usleep(LOCK_POLL);
  }
  return TRUE;
}

HeartsLock *hearts_lock_take(const char *folder, GError **error) {
  g_autofree char *path = g_build_filename(folder, ".lock", NULL);
  int descriptor = -1;
  if (g_mkdir_with_parents(folder, 0700) != 0 ||
      (descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)) < 0) {
    system_error(error);
    g_debug("Could not open the lock of %s", folder);
    return NULL;
  }
  g_autoptr(HeartsLock) lock = g_new(HeartsLock, 1);
  *lock = (HeartsLock){descriptor, g_strdup(folder)};
  gboolean locked = wait_for_lock(descriptor, error);
  g_debug("%s %s", locked ? "Locked" : "Gave up waiting for the lock of", folder);
  return locked ? g_steal_pointer(&lock) : NULL;
}

void hearts_lock_release(HeartsLock *lock) {
  close(lock->descriptor);
  g_free(lock->folder);
  g_free(lock);
}

/* Makes a change of names durable. The change has happened, so a failure here is not reported. */
static void sync_folder(HeartsLock *lock) {
  int descriptor = open(lock->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor >= 0) {
    g_fsync(descriptor);
    close(descriptor);
  }
}

/* GLib's message names its temporary file and a system call before the system's reason. A player
 * needs only the reason. */
static void keep_reason(GError *error) {
  const char *colon = g_strrstr(error->message, ": ");
  if (colon)
    memmove(error->message, colon + 2, strlen(colon + 2) + 1);
}

static gboolean write_file(const char *path, GBytes *bytes, int mode, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  GError *fault = NULL;
  if (g_file_set_contents_full(path, data, size,
                               G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                               &fault)) {
    g_debug("Wrote %s (%zu bytes)", path, size);
    return TRUE;
  }
  keep_reason(fault);
  g_debug("Could not write %s: %s", path, fault->message);
  g_propagate_error(error, fault);
  return FALSE;
}

gboolean hearts_file_replace(HeartsLock *lock, const char *path, GBytes *bytes,
                             const char *previous, GError **error) {
  /* The mapping keeps the old contents readable after the new file has taken their name. */
  g_autoptr(GMappedFile) old = previous ? g_mapped_file_new(path, FALSE, NULL) : NULL;
  if (!write_file(path, bytes, 0600, error))
    return FALSE;
  g_autoptr(GBytes) old_bytes = old ? g_mapped_file_get_bytes(old) : NULL;
  if (old_bytes && write_file(previous, old_bytes, 0600, NULL))
    g_debug("Kept the previous copy of %s", path);
  return TRUE;
}

gboolean hearts_file_remove(HeartsLock *lock, const char *path, GError **error) {
  if (g_remove(path) != 0 && errno != ENOENT)
    return system_error(error);
  g_debug("Removed %s", path);
  sync_folder(lock);
  return TRUE;
}

char *hearts_file_spare_path(HeartsLock *lock, const char *path, const char *label) {
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *day = g_date_time_format(now, "%F");
  g_autofree char *name = g_path_get_basename(path);
  for (int number = 1;; number++) {
    char *spare = g_strdup_printf("%s/%s-%s-%d-%s", lock->folder, label, day, number, name);
    struct stat status;
    if (lstat(spare, &status) != 0)
      return spare;
    g_free(spare);
  }
}

char *hearts_file_set_aside(HeartsLock *lock, const char *path, GError **error) {
  g_autofree char *kept = hearts_file_spare_path(lock, path, "damaged");
  if (g_rename(path, kept) != 0) {
    system_error(error);
    return NULL;
  }
  g_debug("Set aside the damaged %s as %s", path, kept);
  sync_folder(lock);
  return g_steal_pointer(&kept);
}

gboolean hearts_file_export(const char *path, GBytes *bytes, GError **error) {
  return write_file(path, bytes, 0666, error);
}
