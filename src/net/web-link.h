/* The link that opens a seat in a browser: a web address, "#", and the whole of the game's link. */
#pragma once

#include "net/invitation.h"

enum {
  HEARTS_MAX_WEB_ADDRESS = 300 /* bytes, so that a link still fits a QR code */
};

/* Checks an address of the page, such as "https://example.org/hearts", and returns it in ASCII and
 * ending in a slash. */
char *hearts_web_address_parse(const char *text, GError **error);

/* The address of the page that is served on a route. */
char *hearts_web_address_for(const HeartsRoute *route);

/* Whether the page's address is that of one of the routes, which the game can try itself. */
gboolean hearts_web_address_is_route(const char *address, const HeartsInvitation *invitation);

char *hearts_web_link_format(const char *address, const HeartsInvitation *invitation);

/* The web address before the game's link in any text, as hearts_web_address_parse() gives it.
 * NULL if there is none. */
char *hearts_web_link_find_address(const char *text);
