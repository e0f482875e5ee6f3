/* What the files of this folder share. */
#pragma once

#include "config.h"

#include "app/saves/autosaver.h"
#include "app/saves/saves.h"
#include "store/job-queue.h"
#include "store/slots.h"
#include "ui/dialog.h"

#include <glib/gi18n.h>

struct _HeartsSaves {
  GObject parent_instance;
  HeartsWindow *window; /* weak */
  HeartsGame *game;
  HeartsAutosaver *autosaver;
  char *folder;
  GActionMap *actions; /* under the released prefix "tables" */

  AdwToast *warning_toast; /* weak */

  HeartsSlots *slots;
  GtkWidget *page; /* weak */

  HeartsJobQueue *backup_jobs;
  GtkFileChooserNative *chooser;
  HeartsSave *exporting;
};

/* saves.c */

/* Gives a button that shows only an icon its tooltip and its spoken name. */
void hearts_saves_name_button(GtkWidget *button, const char *name);

/* notices.c: what goes wrong with the autosaves. */

void hearts_saves_add_notices(HeartsSaves *self);

/* Says what is wrong with a file and where it is kept. */
void hearts_saves_report_damage(HeartsSaves *self, const HeartsDamage *damage, gboolean recovered);

/* slot-actions.c: the six slots. */

void hearts_saves_add_slot_actions(HeartsSaves *self);

/* Shows the Saved Games page, and has the slots read again. */
void hearts_saves_show_slots(HeartsSaves *self);

/* The handler of a dialog's button. */
typedef void (*HeartsKeptFunc)(HeartsSaves *self, const char *response, AdwMessageDialog *dialog);

/* Saves the latest game of a kind in the first empty slot, and once it is on the disk calls
 * `then (self, NULL, dialog)`. Otherwise it tells the player why not. */
void hearts_saves_keep_in_slot(HeartsSaves *self, HeartsKind kind, HeartsKeptFunc then,
                               AdwMessageDialog *dialog);

/* loading.c */

/* Puts a copy of `record` on the table, asking first if that would lose a match. */
void hearts_saves_load(HeartsSaves *self, const HeartsRecord *record);

/* backups.c */

void hearts_saves_add_backups(HeartsSaves *self);

/* Says what a backup reveals, then asks where to write it. Takes `save`. */
void hearts_saves_export(HeartsSaves *self, HeartsSave *save);
