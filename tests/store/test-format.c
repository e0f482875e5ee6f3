#include "store/support.h"

#include "store/file.h"

#include <locale.h>
#include <sys/stat.h>

static HeartsSave *parse(const char *text, gssize size, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, size < 0 ? strlen(text) : (gsize)size);
  return hearts_save_parse(bytes, error);
}

static void assert_round_trip(const HeartsRecord *record, const char *name, gint64 time) {
  g_autoptr(HeartsSave) save = hearts_save_new(record, name, time);
  g_autoptr(GBytes) bytes = hearts_save_write(save);
  g_autoptr(GError) error = NULL;
  g_autoptr(HeartsSave) loaded = hearts_save_parse(bytes, &error);
  g_assert_no_error(error);
  test_assert_same_game(loaded->record, record);
  g_assert_cmpstr(loaded->name, ==, name);
  g_assert_cmpint(loaded->time, ==, time);
}

/* Every set of the two-valued options, across the passes, levels and kinds. One match is long. */
static void test_every_prefix(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int number = 0; number < TEST_N_RULE_SETS + 5; number++) {
    HeartsSetup setup = {test_rules(number), hearts_lineup_of(number % HEARTS_N_LEVELS),
                         number >= TEST_N_RULE_SETS};
    setup.rules.passing = (number + HEARTS_PASS_CYCLE) % (HEARTS_PASS_CYCLE + 1);
    setup.rules.target = number ? HEARTS_MIN_TARGET : 100;
    g_autofree char *seed = g_strdup_printf(" seed \\%d ", number);
    g_autoptr(HeartsRecord) record = hearts_record_new(&setup, "id", seed);
    while (test_random_step(rand, record))
      assert_round_trip(record, "", (gint64)g_rand_int(rand) * 999983);
  }
}

static void test_names(void) {
  const char *names[] = {" ",          "  two  ",    "\ttab\t", "a\r\n[end]\nactions=0",
                         "\\n\\",      "\f\x01",     "../../x", "#=;",
                         "<b>&amp;%s", "港 🂱 \u00a0"};
  g_autoptr(HeartsRecord) record = test_match(1, 10);
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
    assert_round_trip(record, names[i], 1);
}

static void test_every_option(void) {
  g_autoptr(GArray) all = test_each_option_value();
  for (guint i = 0; i < all->len; i++) {
    HeartsSetup setup = {g_array_index(all, HeartsRules, i)};
    g_autoptr(HeartsRecord) record = hearts_record_new(&setup, "id", "seed");
    g_assert_true(hearts_record_deal(record, NULL, NULL));
    assert_round_trip(record, "", 1);
  }
}

static void test_picked(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(HeartsRecord) record = test_match(1, 1);
  g_autoptr(HeartsRecord) unpicked = hearts_record_copy(record);
  HeartsCards held = hearts_record_get_current(record)->views[HEARTS_SOUTH].held;
  for (int count = 0; count <= HEARTS_PASS_SIZE; count++) {
    g_assert_true(hearts_record_set_picked(record, test_random_cards(rand, held, count), NULL));
    assert_round_trip(record, "", 1);
    g_assert_true(hearts_records_equal(record, unpicked));
  }
}

static void test_equal(void) {
  g_autoptr(HeartsRecord) one = test_match(1, 70);
  g_autoptr(HeartsRecord) same = test_match(1, 70);
  g_autoptr(HeartsRecord) later = test_match(1, 71);
  g_assert_true(hearts_records_equal(one, same));
  g_assert_false(hearts_records_equal(one, later));
}

static const struct {
  const char *stem, *name;
  int hands, plays, totals[HEARTS_MAX_SEATS];
  HeartsSeats winners;
} pinned[] = {
    {"passing", "", 1, 0, {0, 0, 0, 0}, 0},
    {"mid-trick", " Café <b>&</b> \\ 港\n♥ ", 3, 18, {12, 0, 30, 10}, 0},
    {"finished", "Sunday", 9, 52, {107, 41, 50, 36}, HEARTS_SEAT(HEARTS_EAST)},
    {"tie-break", "", 13, 6, {82, 114, 58, 58}, 0},
    /* Its key does not come from its seed. */
    {"practice", "", 1, 52, {16, -7, 7, -5}, HEARTS_SEAT(HEARTS_WEST)},
    {"assisted", "", 1, 52, {16, -7, 7, -5}, HEARTS_SEAT(HEARTS_WEST)},
};

static void test_pinned(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(pinned); i++) {
    g_autofree char *text = test_pinned_text(pinned[i].stem);
    g_autoptr(HeartsSave) save = parse(text, -1, NULL);
    g_assert_nonnull(save);
    int totals[HEARTS_MAX_SEATS];
    hearts_record_get_totals(save->record, totals);
    g_assert_cmpstr(save->name, ==, pinned[i].name);
    g_assert_cmpint(save->time, ==, 1767292200250000);
    g_assert_cmpint(hearts_record_get_n_hands(save->record), ==, pinned[i].hands);
    g_assert_cmpint(hearts_hand_tricks(hearts_record_get_current(save->record))->count, ==,
                    pinned[i].plays);
    g_assert_cmpmem(totals, sizeof totals, pinned[i].totals, sizeof totals);
    g_assert_cmpuint(hearts_record_get_winners(save->record), ==, pinned[i].winners);

    g_autoptr(GBytes) written = hearts_save_write(save);
    g_assert_cmpmem(g_bytes_get_data(written, NULL), g_bytes_get_size(written), text, strlen(text));
    g_autoptr(GKeyFile) plain = g_key_file_new();
    g_assert_true(g_key_file_load_from_bytes(plain, written, G_KEY_FILE_NONE, NULL));
  }
}

static void test_truncation(void) {
  g_autofree char *text = test_pinned_text("mid-trick");
  g_autoptr(HeartsSave) whole = parse(text, -1, NULL);
  for (size_t size = 0; size < strlen(text) - 1; size++)
    g_assert_null(test_load_anything(text, size));
  g_autoptr(HeartsSave) no_last_newline = parse(text, strlen(text) - 1, NULL);
  test_assert_same_game(no_last_newline->record, whole->record);
}

static char *edited(const char *old, const char *new, guint limit) {
  g_autofree char *clean = test_pinned_text("mid-trick");
  GString *text = g_string_new(clean);
  g_assert_cmpuint(g_string_replace(text, old, new, limit), >, 0);
  return g_string_free(text, FALSE);
}

static void assert_loads_like_clean(const char *text, gssize size) {
  g_autofree char *clean_text = test_pinned_text("mid-trick");
  g_autoptr(HeartsSave) clean = parse(clean_text, -1, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(HeartsSave) save = parse(text, size, &error);
  g_assert_no_error(error);
  test_assert_same_game(save->record, clean->record);
  g_assert_cmpstr(save->name, ==, clean->name);
}

static void test_as_people_keep_them(void) {
  const char *edits[][2] = {
      {"\n", "\r\n"},
      {"\n", "\r"},
      {"\n", " \t\n\n  "},
      {"[harbor-hearts]", "\xef\xbb\xbf# mine\n[Harbor-Hearts]"},
      {"=", " = "},
      {",", " , "},
      {",", " "},
      {"QS", "qs"},
      {"TH", "10H"},
      {"[hand 2]\nkey=874d", "[Hand 2]\nKEY=874D"},
      {"level=easy", "level=Easy\nadded-later=yes"},
      {"[end]", "[seats]\nwest=someone\n[end]"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
    g_autofree char *text = edited(edits[i][0], edits[i][1], 0);
    assert_loads_like_clean(text, -1);
  }
}

/* The pinned game has every option at its default. */
static void test_missing_option(void) {
  HeartsRules rules = hearts_rules_default();
  for (const HeartsRuleOption *option = hearts_rule_options(); option->since == 1; option++) {
    g_autofree char *value = hearts_rules_get(&rules, option->key);
    g_autofree char *line = g_strdup_printf("\n%s=%s", option->key, value);
    g_autofree char *text = edited(line, "", 1);
    assert_loads_like_clean(text, -1);
  }
}

static void test_utf16(void) {
  g_autofree char *windows = edited("\n", "\r\n", 0);
  for (int form = 0; form < 4; form++) {
    g_autofree char *text = g_strconcat(form & 1 ? "\ufeff" : "", windows, NULL);
    gsize size = 0;
    g_autofree char *wide =
        g_convert(text, -1, form & 2 ? "UTF-16BE" : "UTF-16LE", "UTF-8", NULL, &size, NULL);
    assert_loads_like_clean(wide, size);
    g_assert_null(test_load_anything(wide, size - 1));
  }
}

static const char *const faults[][3] = {
    {"trick-5=KD,4C", "trick-5=KD,2C", "hand 3, play 18: South does not hold 2♣"},
    {"trick-5=KD,4C", "trick-5=KD,1C", "[hand 3] trick-5: “1C” is not a card"},
    {"trick-5=KD,4C", "trick-5=KD",
     "[end] actions: The closing count is 134, but the file holds 133"},
    {"trick-4=6D,3D,9D,4D\n", "", "[hand 3] trick-5: The trick before is not finished"},
    {"trick-1=2C,TC,QC,7C", "trick-1=2C,4D", "hand 3, play 2: You must follow clubs"},
    {"trick-13=JH,8H,3H,2S", "", "[hand 2]: The hand before is not finished"},
    {"pass-south=6S,4H,9H", "pass-south=6S,4H", "[hand 1] pass-south: A pass is three cards"},
    {"[hand 2]", "[hand 4]", "[hand 2] key is missing"},
    {"[hand 2]", "[hand 1]", "line 41: hand 1 is listed twice"},
    {"key=141e", "key=141", "[hand 1]: A deal’s key has 64 hexadecimal digits"},
    {"hands=3", "hands=2", "[end] hands: The closing count is 2, but the file holds 3"},
    {"actions=134", "", "The file is cut short: its closing count is missing"},
    {"moon=add", "moon=add\nmoon=subtract", "line 16: moon is listed twice"},
    {"moon=add", "moon=both", "[rules] moon: “both” is not one of: add, subtract, safe"},
    {"moon=add", "moon", "line 15: “moon” does not belong here"},
    {"[rules]", "[rule]", "[rules] is missing"},
    {"[hand 3]", "[hand 3]\npicked=KD", "[hand 3] picked: These cards cannot be picked for a pass"},
    {"kind=match", "kind=practice", "[hand 2]: The game is over"},
    {"Café", "Caf\xe9", "line 3: This is not UTF-8 or UTF-16 text"},
    {"Café", "C:\\x", "[harbor-hearts] name: A backslash must be written twice"},
    {"id=2", "id=\\x\\", "[harbor-hearts] id: A backslash must be written twice"},
    {"[harbor-hearts]", "[other]", "This is not a Harbor Hearts game"},
};

static void test_causes(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autofree char *text = edited(faults[i][0], faults[i][1], 1);
    g_autoptr(GError) error = NULL;
    g_assert_null(parse(text, -1, &error));
    g_assert_error(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_DAMAGED);
    g_assert_cmpstr(error->message, ==, faults[i][2]);
  }
}

static void test_unknown_option(void) {
  g_autofree char *text = edited("moon=add", "moon=add\ncolour=red", 1);
  g_assert_null(test_load_anything(text, strlen(text)));
}

static void test_no_hand(void) {
  g_autoptr(HeartsRecord) record = test_match(1, 0);
  g_autoptr(HeartsSave) save = hearts_save_new(record, NULL, 0);
  g_autoptr(GBytes) bytes = hearts_save_write(save);
  g_assert_null(hearts_save_parse(bytes, NULL));
}

static void test_newer(void) {
  g_autoptr(GError) error = NULL;
  g_assert_null(parse("[harbor-hearts]\nformat=4\n{anything \xff", -1, &error));
  g_assert_error(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_NEWER);
}

static void assert_file_refused(const char *name, const char *cause) {
  g_autofree char *path = test_store_path(name);
  g_autoptr(GError) error = NULL;
  g_assert_null(hearts_save_read(path, &error));
  g_assert_error(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_DAMAGED);
  g_assert_true(g_str_has_prefix(error->message, cause));
}

static void test_odd_files(void) {
  g_autofree char *huge = g_strnfill(HEARTS_SAVE_MAX_BYTES + 1, '\n');
  g_autofree char *pipe = test_store_path("pipe");
  test_store_write("huge", huge);
  test_store_write("empty", "");
  g_assert_no_errno(mkfifo(pipe, 0600));
  assert_file_refused("huge", "The file is larger than");
  assert_file_refused("empty", "The file is empty");
  assert_file_refused("pipe", "This is not a regular file");
  assert_file_refused(".", "This is not a regular file");

  g_autoptr(HeartsRecord) record = test_match(1, 30);
  g_autoptr(HeartsSave) save = hearts_save_new(record, NULL, 0);
  g_autoptr(GBytes) bytes = hearts_save_write(save);
  g_autofree char *odd = test_store_path("-a b\n%20#\xff.HEARTS (1)");
  g_assert_true(hearts_file_export(odd, bytes, NULL));
  test_assert_file_holds(odd, record);
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  setlocale(LC_CTYPE, "");
  test_store_add("/format/every-prefix", test_every_prefix);
  test_store_add("/format/names", test_names);
  test_store_add("/format/every-option", test_every_option);
  test_store_add("/format/missing-option", test_missing_option);
  test_store_add("/format/picked", test_picked);
  test_store_add("/format/equal", test_equal);
  test_store_add("/format/pinned", test_pinned);
  test_store_add("/format/truncation", test_truncation);
  test_store_add("/format/as-people-keep-them", test_as_people_keep_them);
  test_store_add("/format/utf-16", test_utf16);
  test_store_add("/format/unknown-option", test_unknown_option);
  test_store_add("/format/no-hand", test_no_hand);
  test_store_add("/format/newer", test_newer);
  test_store_add("/format/odd-files", test_odd_files);
  test_store_add("/format/causes", test_causes);
  return test_store_run();
}
