/* What the page shows, as JSON with every word already chosen and translated. page/web/types.d.ts
 * gives the shapes. */
#pragma once

#include "page/wasm/json.h"
#include "page/wasm/page.h"

/* describe-table.c: the members of a TableScreen from `chairs` to `aim`. */
void hearts_describe_table(GString *json, const HeartsPage *page);

/* The members of a Side, for the side that `seat` is on. */
void hearts_describe_side(GString *json, const HeartsPage *page, HeartsSeat seat);

/* The members of a Card. */
void hearts_describe_card(GString *json, HeartsCard card);

/* describe-status.c: those of `banner`, `panel` and `summary` that are to be shown. */
void hearts_describe_status(GString *json, const HeartsPage *page);

/* A Button. `action` is a name from page/web/types.d.ts. */
void hearts_describe_button(GString *json, const char *action, const char *label, gboolean enabled);

/* The verdict of a deal as a Status, with what a page cannot check. */
void hearts_describe_verdict(GString *json, const char *key, const HeartsDealReport *report);

/* describe-sheets.c: the members of Sheets. */
void hearts_describe_sheets(GString *json, const HeartsPage *page);
