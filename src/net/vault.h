/* All that a device keeps of one online table, in one file that only its owner can read. */
#pragma once

#include "net/message.h"

typedef struct HeartsVault HeartsVault;

/* online/ in the store's folder. */
char *hearts_vault_folder(void);

/* The file in `folder` for the table that `link` opens. */
char *hearts_vault_path(const char *folder, const HeartsKey *link);

/* The file in `folder` that was written last, or NULL. */
char *hearts_vault_find_latest(const char *folder);

/* Reads a file; the vault is empty if there is none. A damaged file is set aside. */
HeartsVault *hearts_vault_open(const char *path, GError **error);

void hearts_vault_free(HeartsVault *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsVault, hearts_vault_free)

/* NULL once the file is erased or set aside. */
const char *hearts_vault_get_path(const HeartsVault *self);

/* What is missing reads as NULL, 0 or a key of zeros. */
char *hearts_vault_get_text(HeartsVault *self, const char *name);
int hearts_vault_get_number(HeartsVault *self, const char *name);
HeartsKey hearts_vault_get_key(HeartsVault *self, const char *name);

void hearts_vault_set_text(HeartsVault *self, const char *name, const char *text);
void hearts_vault_set_number(HeartsVault *self, const char *name, int number);
void hearts_vault_set_key(HeartsVault *self, const char *name, const HeartsKey *key);

/* Adds a message to one of the two journals. */
typedef enum {
  HEARTS_JOURNAL_SEAT,
  HEARTS_JOURNAL_DEALER
} HeartsJournal;
void hearts_vault_append(HeartsVault *self, HeartsJournal journal, const HeartsMessage *message);

/* Gives a journal's messages to `apply` in order. If one is refused, the file is set aside. */
typedef gboolean (*HeartsApplyFunc)(gpointer data, const HeartsMessage *message);
gboolean hearts_vault_replay(HeartsVault *self, HeartsJournal journal, HeartsApplyFunc apply,
                             gpointer data, GError **error);

/* Moves the file out of the way as damaged, says so in `error`, and returns FALSE. */
gboolean hearts_vault_set_aside(HeartsVault *self, GError **error);

/* Puts any changes on the disk. Nothing that depends on them may be sent until this succeeds. */
gboolean hearts_vault_save(HeartsVault *self);

/* Why the last save failed, or NULL. */
const char *hearts_vault_get_fault(const HeartsVault *self);

/* Deletes the file for good: later saves do nothing. */
void hearts_vault_erase(HeartsVault *self);
