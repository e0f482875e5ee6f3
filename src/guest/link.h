/* The text of a link, which holds a seat's key and the routes to the host. net/invitation.h reads
 * the routes; a web page needs only the key. docs/online-protocol.md defines both. */
#pragma once

#include "rules/deal.h"

#define HEARTS_LINK_SCHEME "harbor-hearts"

enum {
  HEARTS_MAX_LINK_TEXT = 65536 /* how far a text is searched for a link */
};

/* The link for a key and routes that are already encoded. */
char *hearts_link_format(const HeartsKey *key, const GString *routes);

/* Whether `text` holds something that is meant as a link, sound or not. */
gboolean hearts_link_is_in(const char *text);

/* Finds "harbor-hearts://join/…" in any bytes, whatever chat and mail have put around it or broken
 * it up with. The encoded routes are appended to `routes`, unless that is NULL. */
gboolean hearts_link_parse(const char *text, HeartsKey *key, GString *routes, GError **error);

/* Says in `error` that a link is incomplete, and returns FALSE. */
gboolean hearts_link_refuse(GError **error);
