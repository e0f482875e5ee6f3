#include "net/support.h"
#include "net/web-link.h"

static const HeartsInvitation invitation = {{{1, 2, 3}}, 1, {{"192.0.2.7", 47000}}};

static void test_addresses(void) {
  static const char *const cases[][2] = {
      {"https://example.org", "https://example.org/"},
      {" HTTP://example.org:8080/a/b\n", "http://example.org:8080/a/b/"},
      {"https://[2001:db8::1]/hearts/", "https://[2001:db8::1]/hearts/"},
      {"https://bücher.example/café 1", "https://xn--bcher-kva.example/caf%C3%A9%201/"},
      {"https://example.org/a%20b/<i>", "https://example.org/a%20b/%3Ci%3E/"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *address = hearts_web_address_parse(cases[i][0], NULL);
    g_assert_cmpstr(address, ==, cases[i][1]);
  }
}

static void test_bad_addresses(void) {
  g_autofree char *path = g_strnfill(HEARTS_MAX_WEB_ADDRESS, 'a');
  g_autofree char *too_long = g_strconcat("https://example.org/", path, NULL);
  const char *const cases[] = {"example.org",
                               "https://",
                               "https:example.org",
                               "ftp://example.org",
                               "file:///etc",
                               "javascript:alert(1)",
                               "https://ann:secret@example.org",
                               "https://example.org/?a",
                               "https://example.org/#a",
                               "https://example.org:0",
                               "https://example.org:70000",
                               "https://a b.org",
                               "\xff",
                               too_long};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autofree char *address = hearts_web_address_parse(cases[i], &error);
    g_assert_cmpstr(address, ==, NULL);
    test_assert_holds(error->message, "is not a web address");
  }
}

static void test_round_trip(void) {
  g_autofree char *address = hearts_web_address_for(&(HeartsRoute){"2001:db8::1", 47000});
  g_assert_cmpstr(address, ==, "http://[2001:db8::1]:47000/");
  g_autofree char *link = hearts_web_link_format(address, &invitation);
  g_autofree char *message = g_strdup_printf("See http://other.example/ \xff and <%s>.", link);
  g_autofree char *found = hearts_web_link_find_address(message);
  g_assert_cmpstr(found, ==, address);
  HeartsInvitation read = test_invitation(message);
  g_assert_cmpmem(&read.key, sizeof read.key, &invitation.key, sizeof invitation.key);
  g_assert_cmpstr(read.routes[0].host, ==, "192.0.2.7");
  g_assert_null(hearts_web_link_find_address(strchr(link, '#') + 1));
}

static void test_escaped_fragment(void) {
  g_autofree char *link = hearts_web_link_format("https://example.org/", &invitation);
  g_autoptr(GString) escaped = g_string_new(link);
  g_assert_cmpuint(g_string_replace(escaped, "s://join/", "s%3A%2F%2fjoin%2F", 0), ==, 1);
  g_assert_true(hearts_invitation_is_in(escaped->str));
  g_assert_cmpstr(test_invitation(escaped->str).routes[0].host, ==, "192.0.2.7");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/web-link/addresses", test_addresses);
  g_test_add_func("/web-link/bad-addresses", test_bad_addresses);
  g_test_add_func("/web-link/round-trip", test_round_trip);
  g_test_add_func("/web-link/escaped-fragment", test_escaped_fragment);
  return g_test_run();
}
