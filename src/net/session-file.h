/* All that a device keeps of one online game, in one file that only its owner can read. */
#pragma once

#include "guest/message.h"

typedef struct HeartsSessionFile HeartsSessionFile;

/* online/ in the store's folder. */
char *hearts_session_file_folder(void);

/* The file in `folder` for the game that `link` opens. */
char *hearts_session_file_path(const char *folder, const HeartsKey *link);

/* The file in `folder` that was written last, or NULL. */
char *hearts_session_file_find_latest(const char *folder);

/* Reads a file, or starts empty if there is none. A damaged file is set aside, as is one whose
 * rules do not go together. */
HeartsSessionFile *hearts_session_file_open(const char *path, GError **error);

HeartsSessionFile *hearts_session_file_ref(HeartsSessionFile *self);
void hearts_session_file_unref(HeartsSessionFile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsSessionFile, hearts_session_file_unref)

/* NULL once the file is erased or set aside. */
const char *hearts_session_file_get_path(const HeartsSessionFile *self);

/* What is missing reads as NULL, 0 or a key of zeros. */
char *hearts_session_file_get_text(HeartsSessionFile *self, const char *name);
int hearts_session_file_get_number(HeartsSessionFile *self, const char *name);
HeartsKey hearts_session_file_get_key(HeartsSessionFile *self, const char *name);

void hearts_session_file_set_text(HeartsSessionFile *self, const char *name, const char *text);
void hearts_session_file_set_number(HeartsSessionFile *self, const char *name, int number);
void hearts_session_file_set_key(HeartsSessionFile *self, const char *name, const HeartsKey *key);

/* The name of a value that each seat has, such as "link-west". It is never freed. */
const char *hearts_session_file_name_for(const char *value, HeartsSeat seat);

/* The guest's part, as the text of hearts_guest_dup_text(). */
char *hearts_session_file_dup_guest(HeartsSessionFile *self);
void hearts_session_file_set_guest(HeartsSessionFile *self, const char *text);

/* Adds a decision to the host's journal. */
void hearts_session_file_append(HeartsSessionFile *self, const HeartsMessage *message);

/* Gives that journal's messages to `apply` in order. If one is refused, the file is set aside. */
typedef gboolean (*HeartsApplyFunc)(gpointer data, const HeartsMessage *message);
gboolean hearts_session_file_replay(HeartsSessionFile *self, HeartsApplyFunc apply, gpointer data,
                                    GError **error);

/* Moves the file out of the way as damaged, says so in `error`, and returns FALSE. */
gboolean hearts_session_file_set_aside(HeartsSessionFile *self, GError **error);

/* Puts any changes on the disk. Nothing that depends on them may be sent until this succeeds. */
gboolean hearts_session_file_save(HeartsSessionFile *self);

/* Why the last save failed, or NULL. */
const char *hearts_session_file_get_fault(const HeartsSessionFile *self);

/* Deletes the file for good: later saves do nothing. */
void hearts_session_file_erase(HeartsSessionFile *self);
