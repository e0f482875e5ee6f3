/* The statistics for the window. Their file is read and written on a thread of its own, and only
 * the overviews and the rated hands stay in memory. Results that cannot be written are tried again
 * every few seconds.
 *
 * Properties, both read-only:
 *   overviews  a const HeartsOverview * with one for each group of each variant; NULL at first
 *   error      why the file could not be read or written, as a string; NULL if it could
 *
 * Signals:
 *   damaged (damage)  a HeartsDamage *: the file was set aside
 *   exported (cause)  NULL, or why the export failed
 */
#pragma once

#include "store/statistics.h"

#include <glib-object.h>

#define HEARTS_TYPE_STATISTICS_MODEL (hearts_statistics_model_get_type())
G_DECLARE_FINAL_TYPE(HeartsStatisticsModel, hearts_statistics_model, HEARTS, STATISTICS_MODEL,
                     GObject)

/* The statistics of `folder`, not read yet. Finalizing waits for a last try at writing. */
HeartsStatisticsModel *hearts_statistics_model_new(const char *folder);

/* The overview of a group of matches. NULL until the file is read. */
const HeartsOverview *hearts_statistics_model_get_overview(HeartsStatisticsModel *self, int group);

/* The rated hands, which change along with the overviews. There are none until the file is read. */
const GPtrArray *hearts_statistics_model_get_rated(HeartsStatisticsModel *self);

/* The same, but if the file has not been read yet, it waits for that. */
const GPtrArray *hearts_statistics_model_await_rated(HeartsStatisticsModel *self);

const char *hearts_statistics_model_get_error(HeartsStatisticsModel *self);

/* Reads the file again. */
void hearts_statistics_model_refresh(HeartsStatisticsModel *self);

/* Takes a list of changes and counts them. */
void hearts_statistics_model_count(HeartsStatisticsModel *self, GPtrArray *changes);

/* Deletes all results. */
void hearts_statistics_model_reset(HeartsStatisticsModel *self);

/* Writes the CSV to `path`. */
void hearts_statistics_model_export(HeartsStatisticsModel *self, const char *path);

/* Waits for a try at writing every result so far. TRUE if they are all on the disk. */
gboolean hearts_statistics_model_flush(HeartsStatisticsModel *self);
