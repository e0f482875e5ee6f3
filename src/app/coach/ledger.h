/* Keeps the statistics on a thread of its own, in the order asked. It has no widgets. What cannot
 * be written waits, and is tried again with the next change and on finalizing.
 *
 * Signals:
 *   read (entries)    the statistics as they now are, a GPtrArray * that never changes
 *   damaged (damage)  a HeartsDamage *
 *   failed (cause)    a string
 */
#pragma once

#include "store/statistics.h"

#include <glib-object.h>

#define HEARTS_TYPE_LEDGER (hearts_ledger_get_type())
G_DECLARE_FINAL_TYPE(HeartsLedger, hearts_ledger, HEARTS, LEDGER, GObject)

HeartsLedger *hearts_ledger_new(void);

/* Takes a list of changes and counts them. With none it only reads. */
void hearts_ledger_update(HeartsLedger *self, GPtrArray *changes);

void hearts_ledger_reset(HeartsLedger *self);
