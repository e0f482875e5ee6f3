/* One autosave, written on a thread of its own. While the disk is busy only the latest game
 * waits, and a write that failed is tried again every few seconds. */
#pragma once

#include "store/save-file.h"

typedef struct HeartsAutosave HeartsAutosave;

/* Runs in the creator's main context when the fault has changed or there is damage to take. */
typedef void (*HeartsAutosaveNotify)(gpointer data);

/* The autosave of the match or of practice in `folder`, with its last good copy. */
HeartsAutosave *hearts_autosave_new(const char *folder, HeartsKind kind,
                                    HeartsAutosaveNotify notify, gpointer data);

/* Flushes first. If the game still cannot be written, an unsaved-… file is tried instead. */
void hearts_autosave_free(HeartsAutosave *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsAutosave, hearts_autosave_free)

/* Drops any game that waits, and returns the one on the disk, or NULL. In place of a damaged file,
 * which is set aside, that is the last good copy. A file of a newer format is left alone: `error`
 * says so, and a file beside it is used from then on, so there may be both a save and an error. */
HeartsSave *hearts_autosave_load(HeartsAutosave *self, GError **error);

/* Has `record` saved soon, with `time` as its date. Never waits for the disk. */
void hearts_autosave_put(HeartsAutosave *self, const HeartsRecord *record, gint64 time);

/* Waits until the latest game has been tried. TRUE if it is on the disk. */
gboolean hearts_autosave_flush(HeartsAutosave *self);

/* Why the latest write failed, or NULL. STALE and NEWER last until the next load. */
GError *hearts_autosave_dup_fault(HeartsAutosave *self);

/* The damaged file that a load or a write met, once; otherwise NULL. */
HeartsDamage *hearts_autosave_take_damage(HeartsAutosave *self);
