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

#define HEARTS_TYPE_STATISTICS_WORKER (hearts_statistics_worker_get_type())
G_DECLARE_FINAL_TYPE(HeartsStatisticsWorker, hearts_statistics_worker, HEARTS, STATISTICS_WORKER,
                     GObject)

HeartsStatisticsWorker *hearts_statistics_worker_new(void);

/* Takes a list of changes and counts them. With none it only reads. */
void hearts_statistics_worker_update(HeartsStatisticsWorker *self, GPtrArray *changes);

void hearts_statistics_worker_reset(HeartsStatisticsWorker *self);
