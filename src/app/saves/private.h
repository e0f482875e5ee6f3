/* What the files of this folder share. */
#pragma once

#include "config.h"

#include "app/saves/keeper.h"
#include "app/saves/saves.h"
#include "store/slots.h"
#include "ui/dialog.h"

#include <glib/gi18n.h>

struct _HeartsSaves {
  GObject parent_instance;
  HeartsWindow *window; /* weak */
  HeartsGame *game;
  HeartsKeeper *keeper;
  char *folder;
  GActionMap *actions; /* "tables" */

  GSimpleAction *other_game;
  GtkWidget *other_button; /* the window's, like `warning` */

  GtkWidget *warning;
  AdwToast *warning_toast; /* weak */

  HeartsSlots *slots; /* as the page last showed them */
  GtkWidget *page;    /* weak */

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

/* tables.c: the six slots. */

void hearts_saves_add_tables(HeartsSaves *self);

/* Shows the page, with the slots as they are on the disk now. */
void hearts_saves_show_tables(HeartsSaves *self);

/* Saves a game in the first empty slot; or tells the player why not, and returns FALSE. */
gboolean hearts_saves_keep_as_table(HeartsSaves *self, const HeartsRecord *record);

/* loading.c */

/* Puts a copy of `record` on the table, asking first if that would lose a match. */
void hearts_saves_load(HeartsSaves *self, const HeartsRecord *record);

/* backups.c */

void hearts_saves_add_backups(HeartsSaves *self);

/* Says what a backup reveals, then asks where to write it. Takes `save`. */
void hearts_saves_export(HeartsSaves *self, HeartsSave *save);
