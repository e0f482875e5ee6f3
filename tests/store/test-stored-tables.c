/* Saves at tables other than the standard one. */
#include "store/support.h"

#include "store/archive-folder.h"
#include "store/file.h"

static const struct {
  const char *stem, *options;
  int hands, plays, totals[HEARTS_MAX_SEATS];
  HeartsSeats winners;
} pinned[] = {
    {"black-maria", "players=3,points=black-maria,passing=right,target=150", 3, 16, {35, 11, 40}},
    {"five", "players=5,sun=yes,exact-target=yes,target=25", 3, 50, {26, 22, 4, 4, 22}, 0xc},
    {"six", "players=6", 2, 17, {0, 1, 4, 3, 0, 18}},
    {"partners",
     "partners=yes,points=spot,target=500,omnibus=yes,passing=across",
     1,
     52,
     {116, 3, 116, 3},
     0xa},
    {"safe-moon", "moon=safe", 2, 0, {0, 14, 12, 0}},
};

static HeartsRules rules_of(const char *options) {
  HeartsRules rules = hearts_rules_default();
  g_assert_true(hearts_rules_parse(&rules, options, NULL));
  return rules;
}

static HeartsSave *parse(const char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return hearts_save_parse(bytes, error);
}

static char *text_of(const HeartsSave *save) {
  g_autoptr(GBytes) bytes = hearts_save_write(save);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void test_pinned(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(pinned); i++) {
    g_autofree char *text = test_pinned_text_in(2, pinned[i].stem);
    g_autoptr(HeartsSave) save = parse(text, NULL);
    g_assert_nonnull(save);
    HeartsRules rules = rules_of(pinned[i].options);
    int totals[HEARTS_MAX_SEATS];
    hearts_record_get_totals(save->record, totals);
    g_assert_cmpmem(&hearts_record_get_setup(save->record)->rules, sizeof rules, &rules,
                    sizeof rules);
    g_assert_cmpint(hearts_record_get_n_hands(save->record), ==, pinned[i].hands);
    g_assert_cmpint(hearts_hand_tricks(hearts_record_get_current(save->record))->count, ==,
                    pinned[i].plays);
    g_assert_cmpmem(totals, sizeof totals, pinned[i].totals, sizeof totals);
    g_assert_cmpuint(hearts_record_get_winners(save->record), ==, pinned[i].winners);
    g_autofree char *written = text_of(save);
    g_assert_cmpstr(written, ==, text);
  }
}

/* Each point of a short match loads as it was, and so does its end from the finished matches. */
static void test_every_prefix(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autofree char *folder = hearts_store_folder();
  for (size_t i = 0; i < G_N_ELEMENTS(pinned); i++) {
    HeartsSetup setup = {rules_of(pinned[i].options)};
    setup.rules.target = 2 * hearts_rules_shape(&setup.rules)->moon_points;
    g_autoptr(HeartsRecord) record = hearts_record_new(&setup, pinned[i].stem, "seed");
    while (test_random_step(rand, record)) {
      g_autoptr(HeartsSave) save = hearts_save_new(record, NULL, 1);
      g_autofree char *text = text_of(save);
      g_autoptr(HeartsSave) loaded = parse(text, NULL);
      g_assert_nonnull(loaded);
      test_assert_same_game(loaded->record, record);
    }
    g_autoptr(HeartsSave) save = hearts_save_new(record, NULL, 1);
    g_assert_true(hearts_archive_folder_add(folder, save, NULL));
    g_autoptr(GPtrArray) matches = hearts_archive_folder_list(folder, NULL);
    test_assert_same_game(((HeartsFinishedMatch *)matches->pdata[0])->save->record, record);
  }
}

static void test_oldest_format(void) {
  static const char *const formats[][2] = {{"", "format=1"},
                                           {"moon=subtract,omnibus=yes", "format=1"},
                                           {"players=4,sun=no", "format=1"},
                                           {"moon=safe", "format=2"},
                                           {"players=3", "format=2"},
                                           {"points=spot", "format=2"},
                                           {"partners=yes", "format=2"},
                                           {"sun=yes", "format=2"},
                                           {"exact-target=yes", "format=2"}};
  for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
    g_autoptr(HeartsRecord) record =
        hearts_record_new(&(HeartsSetup){rules_of(formats[i][0])}, "id", "seed");
    g_assert_true(hearts_record_deal(record, NULL, NULL));
    g_autoptr(HeartsSave) save = hearts_save_new(record, NULL, 1);
    g_autofree char *text = text_of(save);
    g_assert_nonnull(strstr(text, formats[i][1]));
  }
}

static void test_pinned_levels(void) {
  static const struct {
    const char *stem;
    HeartsLevel levels[HEARTS_MAX_SEATS];
    int count;
  } files[] = {
      {"level-5", {HEARTS_LEVEL_5}, 1},
      {"mixed",
       {HEARTS_LEVEL_3, HEARTS_LEVEL_NORMAL, HEARTS_LEVEL_7, HEARTS_LEVEL_EXPERT,
        HEARTS_LEVEL_EASY},
       5},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *text = test_pinned_text_in(3, files[i].stem);
    g_autoptr(HeartsSave) save = parse(text, NULL);
    g_assert_nonnull(save);
    g_assert_true(hearts_lineup_equal(hearts_record_get_setup(save->record)->lineup,
                                      hearts_lineup_from(files[i].levels, files[i].count)));
    g_autofree char *written = text_of(save);
    g_assert_cmpstr(written, ==, text);
  }
}

static void test_causes(void) {
  static const char *const faults[][4] = {
      {"six", "players=6", "players=6\npartners=yes",
       "[rules]: Partners need exactly four players"},
      {"five", "passing=cycle", "passing=across",
       "[rules]: Passing across needs an even number of players"},
      {"six", "players=6", "players=7", "[rules] players: “7” is not one of: 4, 3, 5, 6"},
      {"six", "level=easy", "level=1,2,3",
       "[harbor-hearts] level: Give one level, or one for each of the 5"},
      {"six", "level=easy", "level=1,2,3,4,0", "[harbor-hearts] level: “0” is not one of"},
      {"six", "trick-1=4C,9C", "trick-1=4C,2C", "hand 1, play 2: "},
      {"six", "JC,KC,8C", "JC", "[hand 1] trick-2: The trick before is not finished"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autofree char *clean = test_pinned_text_in(2, faults[i][0]);
    g_autoptr(GString) text = g_string_new(clean);
    g_autoptr(GError) error = NULL;
    g_assert_cmpuint(g_string_replace(text, faults[i][1], faults[i][2], 1), ==, 1);
    g_assert_null(parse(text->str, &error));
    g_assert_error(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_DAMAGED);
    if (!g_str_has_prefix(error->message, faults[i][3]))
      g_test_fail_printf("Refused with: %s", error->message);
  }
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/stored-tables/pinned", test_pinned);
  test_store_add("/stored-tables/pinned-levels", test_pinned_levels);
  test_store_add("/stored-tables/every-prefix", test_every_prefix);
  test_store_add("/stored-tables/oldest-format", test_oldest_format);
  test_store_add("/stored-tables/causes", test_causes);
  return test_store_run();
}
