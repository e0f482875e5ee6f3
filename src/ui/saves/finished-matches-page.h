/* The list of finished matches. It emits "open" (a HeartsSave *) when one is chosen. */
#pragma once

#include "store/archive.h"
#include "ui/table/narration.h"

#include <adwaita.h>

#define HEARTS_TYPE_FINISHED_MATCHES_PAGE (hearts_finished_matches_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsFinishedMatchesPage, hearts_finished_matches_page, HEARTS,
                     FINISHED_MATCHES_PAGE, AdwBin)

/* A page that has `archive` read, with a copy of the players' `names` by seat. */
GtkWidget *hearts_finished_matches_page_new(HeartsArchive *archive, HeartsNames names);
