#include "config.h"

#include "net/web-link.h"

#include "rules/error.h"

#include <glib/gi18n.h>

static gboolean is_page(GUri *uri) {
  const char *scheme = g_uri_get_scheme(uri), *host = g_uri_get_host(uri);
  return (g_str_equal(scheme, "http") || g_str_equal(scheme, "https")) && host &&
         hearts_route_host_is_valid(host) && g_uri_get_port(uri) != 0 && !g_uri_get_userinfo(uri) &&
         !g_uri_get_query(uri) && !g_uri_get_fragment(uri);
}

/* The page finds its files and its socket relative to its address, which must name a folder. */
static char *format_page(GUri *uri) {
  const char *path = g_uri_get_path(uri);
  g_autofree char *escaped =
      g_uri_escape_string(path, G_URI_RESERVED_CHARS_ALLOWED_IN_PATH "%", FALSE);
  g_autofree char *folder = g_strconcat(escaped, g_str_has_suffix(path, "/") ? "" : "/", NULL);
  return g_uri_join(G_URI_FLAGS_ENCODED, g_uri_get_scheme(uri), NULL, g_uri_get_host(uri),
                    g_uri_get_port(uri), folder, NULL, NULL);
}

char *hearts_web_address_parse(const char *text, GError **error) {
  g_autofree char *trimmed = g_strstrip(g_utf8_make_valid(text, -1));
  g_autoptr(GUri) uri = strlen(trimmed) <= HEARTS_MAX_WEB_ADDRESS
                            ? g_uri_parse(trimmed, G_URI_FLAGS_ENCODED, NULL)
                            : NULL;
  g_autofree char *address = uri && is_page(uri) ? format_page(uri) : NULL;
  if (address && strlen(address) <= HEARTS_MAX_WEB_ADDRESS && !hearts_link_is_in(address))
    return g_steal_pointer(&address);
  g_autofree char *excerpt = hearts_error_excerpt(text, -1);
  hearts_refuse(error, HEARTS_ERROR_SYNTAX,
                /* Translators: %s is what the player typed. */
                _("“%s” is not a web address like https://example.org/hearts/"), excerpt);
  return NULL;
}

char *hearts_web_address_for(const HeartsRoute *route) {
  return g_uri_join(G_URI_FLAGS_NONE, "http", NULL, route->host, route->port, "/", NULL, NULL);
}

gboolean hearts_web_address_is_route(const char *address, const HeartsInvitation *invitation) {
  for (int i = 0; i < invitation->n_routes; i++) {
    g_autofree char *own = hearts_web_address_for(&invitation->routes[i]);
    if (g_str_equal(own, address))
      return TRUE;
  }
  return FALSE;
}

char *hearts_web_link_format(const char *address, const HeartsInvitation *invitation) {
  g_autofree char *link = hearts_invitation_format(invitation);
  return g_strconcat(address, "#", link, NULL);
}

char *hearts_web_link_find_address(const char *text) {
  g_autoptr(GRegex) regex = g_regex_new("(https?://[^\\s#]{1,300})#" HEARTS_LINK_SCHEME,
                                        G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autofree char *start = g_strndup(text, strnlen(text, HEARTS_MAX_LINK_TEXT));
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(regex, start, 0, &match))
    return NULL;
  g_autofree char *address = g_match_info_fetch(match, 1);
  return hearts_web_address_parse(address, NULL);
}
