#include "store/support.h"

#include "rules/options.h"
#include "store/file.h"
#include "store/statistics.h"

#include <unistd.h>

static const char *const names[] = {"=1+1", "007",  "Tab\tand \"quote\", 100%",
                                    "Inès", "Kofi", "Hana"};

static const char pinned[] =
    "harbor-hearts-statistics\t1\n"
    "a\t1767292200\thard\t%3D1%2B1\t007\tsay "
    "%22hi%22%2C%09ok\tInès\t1\t2\t40\t-3\t104\t67\t8\t7\t8\t40\t2\t1\t3\t6\t1205\n"
    "end\t1\n";

/* Plays a match at random, noting each hand and its grade as the game does. */
static HeartsRecord *play_match_at(HeartsRules rules, GPtrArray *changes, const char *id,
                                   guint32 seed) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  HeartsRecord *match =
      hearts_record_new(&(HeartsSetup){rules, hearts_lineup_of(HEARTS_LEVEL_HARD)}, id, id);
  while (test_random_step(rand, match)) {
    if (hearts_hand_phase(hearts_record_get_current(match)) == HEARTS_PHASE_OVER) {
      hearts_changes_add_hand(changes, match, names, 1000);
      hearts_changes_add_grade(changes, id,
                               &(HeartsHandGrade){hearts_record_get_n_hands(match), 15, 2});
    }
  }
  return match;
}

static HeartsRecord *play_match(GPtrArray *changes, const char *id, guint32 seed) {
  return play_match_at(test_rules(0), changes, id, seed);
}

static HeartsStanding update(const GPtrArray *changes, HeartsDamage **damage) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) entries = hearts_statistics_update(folder, changes, damage, &error);
  g_assert_no_error(error);
  g_assert_cmpint(hearts_statistics_sum(entries, HEARTS_LEVEL_EASY).tally.hands, ==, 0);
  return hearts_statistics_sum(entries, HEARTS_GROUP_SOLO);
}

static HeartsStanding count_match(const char *id, guint32 seed) {
  g_autoptr(GPtrArray) changes = hearts_entries_new();
  G_GNUC_UNUSED g_autoptr(HeartsRecord) match = play_match(changes, id, seed);
  g_autoptr(HeartsDamage) damage = NULL;
  return update(changes, &damage);
}

static void test_a_match_counts_once(void) {
  g_autoptr(GPtrArray) changes = hearts_entries_new();
  g_autoptr(HeartsRecord) match = play_match(changes, "one", 1);
  int totals[HEARTS_MAX_SEATS], hands = hearts_record_get_n_hands(match), queens = 0, place = 0;
  hearts_record_get_totals(match, totals);
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_STANDARD_SHAPE)
    place += totals[seat] < totals[HEARTS_SOUTH];
  for (int i = 0; i < hands; i++)
    queens +=
        hearts_cards_has(hearts_hand_tricks(&hearts_record_get_hand(match, i)->hand)->taken[0],
                         HEARTS_QUEEN_OF_SPADES);

  HeartsStanding first = count_match("one", 1);
  g_assert_cmpint(first.matches, ==, 1);
  g_assert_cmpint(first.places[place], ==, 1);
  g_assert_cmpint(first.tally.hands, ==, hands);
  g_assert_cmpint(first.tally.points, ==, totals[HEARTS_SOUTH]);
  g_assert_cmpint(first.tally.queens, ==, queens);
  g_assert_cmpint(first.tally.costs.tenths, ==, 15 * hands);
  g_assert_cmpint(first.tally.costs.percent, ==, 2 * hands);
  g_assert_cmpint(first.tally.old.hands, ==, 0);
  /* The same match, loaded from its start and played in the same way and then in others. */
  for (guint32 seed = 1; seed < 6; seed++) {
    HeartsStanding again = count_match("one", seed);
    g_assert_cmpmem(&again, sizeof again, &first, sizeof first);
  }
  g_assert_cmpint(count_match("two", 1).matches, ==, 2);
}

static void test_unfinished_is_no_loss(void) {
  g_autoptr(GPtrArray) changes = hearts_entries_new();
  g_autoptr(HeartsRecord) match = play_match(changes, "one", 1);
  g_autoptr(HeartsDamage) damage = NULL;
  g_ptr_array_set_size(changes, 4);
  HeartsStanding left = update(changes, &damage);
  g_assert_cmpint(left.matches, ==, 0);
  g_assert_cmpint(left.tally.hands, ==, 2);

  hearts_record_add_help(match, HEARTS_HELP_HINT);
  hearts_changes_add_hand(changes, match, names, 1000);
  g_assert_cmpint(update(changes, &damage).assisted, ==, 1);
}

static void test_percent(void) {
  g_assert_cmpint(hearts_percent(7, 10), ==, 70);
  g_assert_cmpint(hearts_percent(2, 3), ==, 67);
  g_assert_cmpint(hearts_percent(29, 100), ==, 29);
  g_assert_cmpint(hearts_percent(0, 0), ==, 0);
}

static void assert_bytes(GBytes *bytes, const char *text) {
  g_autofree char *found = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_assert_cmpstr(found, ==, text);
  g_bytes_unref(bytes);
}

static void test_pinned_text_and_csv(void) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(pinned, strlen(pinned));
  g_autoptr(GPtrArray) entries = hearts_statistics_parse(bytes, HEARTS_PART_SOLO, NULL);
  assert_bytes(hearts_statistics_write(entries, HEARTS_PART_SOLO), pinned);
  assert_bytes(
      hearts_statistics_csv(entries),
      "\xef\xbb\xbftime,strength,south,west,north,east,assisted,place,south_total,west_total,"
      "north_total,east_total,hands,points,queens,moons_shot,moons_suffered,online,hands_reviewed,"
      "points_given_away,percent_given_away,old_hands_graded,old_given_away\r\n"
      "2026-01-01T18:30:00Z,hard,\"'=1+1\",\"'007\",\"say \"\"hi\"\",\tok\",\"Inès\","
      "1,2,40,-3,104,67,8,40,2,1,3,0,0,0.0,0,6,12.05\r\n");
}

/* The player sits at East, takes the queen and comes second. */
static void test_online_is_kept_apart(void) {
  HeartsOnlineHand hand = {"net",
                           1,
                           hearts_lineup_of(HEARTS_LEVEL_HARD),
                           HEARTS_EAST,
                           {.taken[HEARTS_EAST] = HEARTS_CARD(HEARTS_QUEEN_OF_SPADES),
                            .scores = {1, 2, 10, 13},
                            .totals = {10, 50, 101, 30},
                            .winners = HEARTS_SEAT(HEARTS_SOUTH)}};
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(GPtrArray) changes = hearts_entries_new();
  g_autoptr(HeartsDamage) damage = NULL;
  hearts_changes_add_online_hand(changes, &hand,
                                 (const char *[HEARTS_MAX_SEATS]){"Ann", "Ben", "Cy", "Di"}, 0);
  hearts_changes_add_grade(changes, "net", &(HeartsHandGrade){1, 123, 4});
  g_assert_cmpint(update(changes, &damage).tally.hands, ==, 0);
  g_autoptr(GPtrArray) entries = hearts_statistics_update(folder, changes, &damage, NULL);
  g_assert_cmpint(hearts_statistics_sum(entries, HEARTS_LEVEL_HARD).tally.costs.hands, ==, 0);
  g_assert_cmpint(hearts_statistics_sum(entries, HEARTS_GROUP_ONLINE).places[1], ==, 1);
  assert_bytes(
      hearts_statistics_csv(entries),
      "\xef\xbb\xbftime,strength,south,west,north,east,assisted,place,south_total,west_total,"
      "north_total,east_total,hands,points,queens,moons_shot,moons_suffered,online,"
      "hands_reviewed,points_given_away,percent_given_away\r\n"
      "1970-01-01T00:00:00Z,hard,\"Di\",\"Ann\",\"Ben\",\"Cy\",0,2,30,10,50,101,1,13,1,0,0,1,1,12."
      "3,4\r\n");
}

static HeartsRules rules_of(const char *options) {
  HeartsRules rules = hearts_rules_default();
  g_assert_true(hearts_rules_parse(&rules, options, NULL));
  return rules;
}

static GPtrArray *store(const GPtrArray *changes) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(HeartsDamage) damage = NULL;
  g_autoptr(GError) error = NULL;
  GPtrArray *entries = hearts_statistics_update(folder, changes, &damage, &error);
  g_assert_no_error(error);
  g_assert_null(damage);
  return entries;
}

/* The file that version 0.1 shares never hears of them, and they outlive its reset. */
static void test_variants_count_apart(void) {
  static const char *const tables[] = {"players=3", "players=5", "players=6,points=spot,target=300",
                                       "partners=yes", "points=black-maria"};
  g_autofree char *shared = test_store_path("statistics.tsv");
  g_autoptr(GPtrArray) changes = hearts_entries_new();
  g_autoptr(GPtrArray) none = hearts_entries_new();
  g_autoptr(GPtrArray) matches = g_ptr_array_new_with_free_func((GDestroyNotify)hearts_record_free);
  test_store_write("statistics.tsv", pinned);
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
    g_ptr_array_add(matches, play_match_at(rules_of(tables[i]), changes, tables[i], i));
  g_ptr_array_unref(store(changes));
  test_assert_text(shared, pinned);
  g_assert_cmpint(unlink(shared), ==, 0);

  g_autoptr(GPtrArray) entries = store(none);
  g_assert_cmpint(hearts_statistics_sum(entries, HEARTS_GROUP_SOLO).tally.hands, ==, 0);
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
    HeartsRules rules = rules_of(tables[i]);
    HeartsStanding sum = hearts_statistics_sum(
        entries, hearts_group_of(hearts_variant_of(&rules), HEARTS_LEVEL_HARD));
    int totals[HEARTS_MAX_SEATS];
    hearts_record_get_totals(matches->pdata[i], totals);
    g_assert_cmpint(sum.matches, ==, 1);
    g_assert_cmpint(sum.tally.points, ==, totals[HEARTS_SOUTH]);
    g_assert_cmpint(sum.tally.costs.hands, ==, hearts_record_get_n_hands(matches->pdata[i]));
    g_assert_cmpmem(((HeartsEntry *)entries->pdata[i])->totals, sizeof totals, totals,
                    sizeof totals);
  }
}

static void test_small_options_are_standard(void) {
  HeartsRules rules = rules_of("omnibus=yes,sun=yes,moon=safe,exact-target=yes,target=50");
  g_assert_cmpint(hearts_variant_of(&rules), ==, 0);
}

static void test_places_of_sides(void) {
  HeartsRules partners = rules_of("partners=yes");
  HeartsRules three = rules_of("players=3");
  HeartsRules six = rules_of("players=6");
  g_assert_cmpint(hearts_match_place(hearts_rules_shape(&partners), (int[6]){104, 52, 104, 52}, 2),
                  ==, 2);
  g_assert_cmpint(hearts_match_place(hearts_rules_shape(&three), (int[6]){20, 50, 101}, 0), ==, 1);
  g_assert_cmpint(hearts_match_place(hearts_rules_shape(&six), (int[6]){101, 5, 4, 3, 2, 1}, 0), ==,
                  6);
}

/* The player sits at the fifth of five seats in one match, and at North with a partner in another,
 * where the two share a moon. */
static void test_pinned_variants(void) {
  static const char *const friends[] = {"Ann", "Ben", "Cy", "Di", "Ed", ""};
  static const char text[] = "harbor-hearts-variants\t1\n"
                             "five\t0\teasy\tEd\tAnn\tBen\tCy\tDi\t\tplayers=5,points="
                             "spot\t1\t0\t5\t500\t1\t2\t3\t4\t0\t1\t1\t7\t0\t0\t0\n"
                             "pair\t0\teasy\tCy\tDi\tAnn\tBen\t\t\tpartners="
                             "yes\t1\t0\t0\t0\t26\t0\t26\t0\t0\t1\t1\t0\t1\t1\t0\n"
                             "end\t2\n";
  HeartsOnlineHand five = {"five",
                           1,
                           hearts_lineup_of(HEARTS_LEVEL_EASY),
                           4,
                           {.scores[4] = 7, .totals = {1, 2, 3, 4, 500}, .winners = 1},
                           rules_of("players=5,points=spot")};
  HeartsOnlineHand pair = {
      "pair",
      1,
      hearts_lineup_of(HEARTS_LEVEL_EASY),
      2,
      {.taken = {HEARTS_CARD(HEARTS_QUEEN_OF_SPADES), 0, HEARTS_SUIT(HEARTS_HEARTS)},
       .totals = {0, 26, 0, 26}},
      rules_of("partners=yes")};
  g_autoptr(GPtrArray) changes = hearts_entries_new();
  hearts_changes_add_online_hand(changes, &five, friends, 0);
  hearts_changes_add_online_hand(changes, &pair, friends, 0);
  assert_bytes(hearts_statistics_write(changes, HEARTS_PART_VARIANTS), text);
  assert_bytes(hearts_statistics_write(changes, HEARTS_PART_ONLINE),
               "harbor-hearts-online\t1\nend\t0\n");

  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  g_autoptr(GPtrArray) entries = hearts_statistics_parse(bytes, HEARTS_PART_VARIANTS, NULL);
  assert_bytes(
      hearts_statistics_csv(entries),
      "\xef\xbb\xbftime,strength,south,west,north,east,assisted,place,south_total,west_total,"
      "north_total,east_total,hands,points,queens,moons_shot,moons_suffered,online,"
      "hands_reviewed,points_given_away,percent_given_away,players,scoring,partners,fifth,sixth,"
      "fifth_total,sixth_total\r\n"
      "1970-01-01T00:00:00Z,easy,\"Ed\",\"Ann\",\"Ben\",\"Cy\",0,5,500,1,2,3,1,7,0,0,0,1,0,0.0,0,"
      "5,spot,0,\"Di\",\"\",4,\r\n"
      "1970-01-01T00:00:00Z,easy,\"Cy\",\"Di\",\"Ann\",\"Ben\",0,0,0,26,0,26,1,0,1,1,0,1,0,0.0,0,"
      "4,standard,1,\"\",\"\",,\r\n");
}

/* A finished match of one hand. The player sits at South, and wins unless they are to `lose`. */
static void add_match(GPtrArray *changes, const char *id, const char *options, const char *levels,
                      gint64 time, gboolean lose) {
  HeartsOnlineHand hand = {id, 1, .result = {.totals = {lose}, .winners = 1},
                           .rules = rules_of(options)};
  g_assert_true(hearts_lineup_parse(levels, hearts_rules_shape(&hand.rules), &hand.lineup, NULL));
  hearts_changes_add_online_hand(changes, &hand, (const char *[]){"A", "B", "C", "D", "E", "F"},
                                 time);
  ((HeartsEntry *)changes->pdata[changes->len - 1])->online = FALSE;
}

/* Version 0.1 would take any other level in its file for damage. */
static void test_other_levels_have_their_own_file(void) {
  static const char text[] =
      "harbor-hearts-levels\t1\n"
      "mixed\t20\t3,normal,7\tA\tB\tC\tD\t\t\t\t0\t0\t4\t1\t0\t0\t0\t0\t0\t1\t1\t0\t0\t0\t0\n"
      "five\t40\t5\tA\tB\tC\tD\t\t\t\t0\t0\t1\t0\t0\t0\t0\t0\t0\t1\t1\t0\t0\t0\t0\n"
      "end\t2\n";
  g_autofree char *shared = test_store_path("statistics.tsv");
  g_autofree char *own = test_store_path("statistics-levels.tsv");
  g_autoptr(GPtrArray) changes = hearts_entries_new();
  add_match(changes, "first", "players=4", "hard", 10, FALSE);
  add_match(changes, "mixed", "players=4", "3,4,7", 20, TRUE);
  add_match(changes, "third", "players=4", "easy", 30, FALSE);
  add_match(changes, "five", "players=4", "5", 40, FALSE);
  g_ptr_array_unref(store(changes));
  test_assert_text(own, text);
  test_assert_text(shared,
                   "harbor-hearts-statistics\t1\n"
                   "first\t10\thard\tA\tB\tC\tD\t0\t1\t0\t0\t0\t0\t1\t0\t1\t0\t0\t0\t0\t0\t0\n"
                   "third\t30\teasy\tA\tB\tC\tD\t0\t1\t0\t0\t0\t0\t1\t0\t1\t0\t0\t0\t0\t0\t0\n"
                   "end\t2\n");

  g_autoptr(GPtrArray) entries = store(changes);
  HeartsOverview all = hearts_statistics_overview(entries, HEARTS_GROUP_SOLO);
  g_assert_cmpmem(all.recent, all.n_recent * sizeof(int), ((int[]){1, 4, 1, 1}), 4 * sizeof(int));
  g_assert_cmpint(hearts_statistics_sum(entries, HEARTS_LEVEL_5).matches, ==, 2);
  g_assert_cmpint(hearts_statistics_sum(entries, HEARTS_LEVEL_5).mixed, ==, 1);
  g_autoptr(GBytes) bytes = hearts_statistics_csv(entries);
  g_autofree char *csv = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_assert_nonnull(strstr(csv, ",percent_given_away,levels\r\n"));
  g_assert_nonnull(strstr(csv, ",hard hard hard\r\n1970-01-01T00:00:20Z,5,\"A\","));
  g_assert_nonnull(strstr(csv, ",3 normal 7\r\n"));

  g_autoptr(GString) short_list = g_string_new(text);
  g_string_replace(short_list, "3,normal,7", "3,7", 1);
  g_autoptr(GBytes) damaged = g_bytes_new(short_list->str, short_list->len);
  g_assert_null(hearts_statistics_parse(damaged, HEARTS_PART_LINEUPS, NULL));
}

static void test_mixed_tables_count_by_opponents(void) {
  static const struct {
    const char *options, *levels;
    int number;
  } tables[] = {{"players=4", "1,1,9", 4},
                {"players=4", "4,4,5", 4},
                {"players=3", "2,3", 2},
                {"players=6,points=spot", "9,9,9,8,8", 9},
                {"partners=yes", "2,9,2", 2}};
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
    g_autoptr(GPtrArray) changes = hearts_entries_new();
    add_match(changes, "id", tables[i].options, tables[i].levels, 0, FALSE);
    g_autoptr(GBytes) bytes = hearts_statistics_write(changes, HEARTS_PART_LINEUPS);
    g_autoptr(GPtrArray) entries = hearts_statistics_parse(bytes, HEARTS_PART_LINEUPS, NULL);
    g_assert_cmpint(hearts_level_number(((HeartsEntry *)entries->pdata[0])->level), ==,
                    tables[i].number);
  }
}

static void test_recent_form(void) {
  static const int places[] = {1, 1, 0, 1, 4, 2, 1, 1, 3, 2, 2, 4, 1};
  static const int recent[] = {1, 4, 2, 1, 1, 3, 2, 2, 4, 1};
  g_autoptr(GPtrArray) entries = hearts_entries_new();
  for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
    hearts_entries_append(entries)->place = places[i];
    *hearts_entries_append(entries) = (HeartsEntry){.variant = 1, .place = 3};
  }
  HeartsOverview overview = hearts_statistics_overview(entries, HEARTS_GROUP_SOLO);
  g_assert_cmpint(overview.longest_streak, ==, 3);
  g_assert_cmpmem(overview.recent, overview.n_recent * sizeof(int), recent, sizeof recent);
}

static void test_damaged_costs_lose_no_result(void) {
  g_autoptr(GPtrArray) none = hearts_entries_new();
  g_autoptr(HeartsDamage) damage = NULL;
  HeartsStanding first = count_match("one", 1);
  count_match("two", 2);
  test_store_write("statistics-costs.tsv", "rubbish");
  HeartsStanding after = update(none, &damage);
  g_assert_cmpint(after.matches, ==, 2);
  g_assert_cmpint(after.tally.costs.tenths, ==, first.tally.costs.tenths);
  test_assert_text(damage->path, "rubbish");
}

static void assert_reads_like_pinned(const char *text, gsize size) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) entries = hearts_statistics_parse(bytes, HEARTS_PART_SOLO, &error);
  g_assert_no_error(error);
  assert_bytes(hearts_statistics_write(entries, HEARTS_PART_SOLO), pinned);
}

static void test_as_people_keep_them(void) {
  const char *edits[][2] = {
      {"\n", "\r\n"},
      {"\n", "\r"},
      {"\n", "\n\n"},
      {"\n", "\t\t \n\t\t\n"},
      {"end\t1\n", "end\t1"},
      {"harbor-", "\ufeffharbor-"},
      {"harbor-", "\n# mine\nharbor-"},
  };
  const char *encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
  for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
    g_autoptr(GString) text = g_string_new(pinned);
    g_assert_cmpuint(g_string_replace(text, edits[i][0], edits[i][1], 0), >, 0);
    for (size_t j = 0; j < G_N_ELEMENTS(encodings); j++) {
      gsize size = 0;
      g_autofree char *bytes = g_convert(text->str, -1, encodings[j], "UTF-8", NULL, &size, NULL);
      assert_reads_like_pinned(bytes, size);
    }
  }
}

static void test_causes(void) {
  const char *faults[][3] = {
      {"\t104\t", "\t104.0\t",
       "line 2: column 12: “104.0” is not a whole number in this column’s range"},
      {"hard", "tough", "line 2: column 3: “tough” is not one of: easy, normal, hard, expert, 1–9"},
      {"hard", "7", "line 2: column 3: “7” does not belong here"},
      {"007", "7%", "line 2: column 5: “7%” does not belong here"},
      {"end\t1\n", "end\t1\n\nmore", "line 5: “more” does not belong here"},
      {"end\t1\n", "\n", "The file is cut short: its closing count is missing"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autoptr(GString) text = g_string_new(pinned);
    g_assert_cmpuint(g_string_replace(text, faults[i][0], faults[i][1], 1), ==, 1);
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    g_autoptr(GError) error = NULL;
    g_assert_null(hearts_statistics_parse(bytes, HEARTS_PART_SOLO, &error));
    g_assert_error(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_DAMAGED);
    g_assert_cmpstr(error->message, ==, faults[i][2]);
  }
}

static void test_trend(void) {
  g_autoptr(GPtrArray) entries = hearts_entries_new();
  for (int i = 0; i < 80; i++)
    *hearts_entries_append(entries) = (HeartsEntry){
        .level = i % 2 * HEARTS_LEVEL_NORMAL, .tally = {.costs = {2, 20 * i, 9}, .old = {1, 5000}}};
  HeartsOverview all = hearts_statistics_overview(entries, HEARTS_GROUP_SOLO);
  HeartsOverview normal = hearts_statistics_overview(entries, HEARTS_LEVEL_NORMAL);
  g_assert_cmpint(all.n_points, ==, 40);
  g_assert_cmpfloat(all.trend[39].match, ==, 79.5);
  g_assert_cmpfloat(all.trend[39].given_away, ==, 78.5);
  g_assert_cmpfloat(normal.trend[1].given_away, ==, 3);
  g_assert_cmpint(hearts_statistics_overview(entries, HEARTS_LEVEL_HARD).n_points, ==, 0);
}

static void test_cut_and_mutated_text(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (size_t size = 0; size < strlen(pinned) - 1; size++) {
    g_autoptr(GBytes) bytes = g_bytes_new(pinned, size);
    g_assert_null(hearts_statistics_parse(bytes, HEARTS_PART_SOLO, NULL));
  }
  for (int i = 0; i < 3000; i++) {
    char *text = g_strdup(pinned);
    text[g_rand_int_range(rand, 0, strlen(pinned))] = g_rand_int(rand);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(pinned));
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) entries = hearts_statistics_parse(bytes, HEARTS_PART_SOLO, &error);
    g_assert_true(entries ? entries->len == 1 : g_utf8_validate(error->message, -1, NULL));
  }
}

static void test_damage_falls_back(void) {
  g_autoptr(GPtrArray) none = hearts_entries_new();
  g_autoptr(HeartsDamage) damage = NULL;
  count_match("one", 1);
  count_match("two", 2);
  test_store_write("statistics.tsv", "rubbish");
  g_assert_cmpint(update(none, &damage).matches, ==, 1);
  test_assert_text(damage->path, "rubbish");
  g_assert_cmpint(count_match("three", 3).matches, ==, 2);
}

static void assert_refused(const char *id) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(GPtrArray) changes = hearts_entries_new();
  G_GNUC_UNUSED g_autoptr(HeartsRecord) match = play_match(changes, id, 1);
  g_autoptr(HeartsDamage) damage = NULL;
  g_autoptr(GError) error = NULL;
  g_assert_null(hearts_statistics_update(folder, changes, &damage, &error));
  g_assert_nonnull(error);
}

static void test_newer_is_left_alone(void) {
  g_autofree char *folder = hearts_store_folder();
  g_autofree char *path = test_store_path("statistics.tsv");
  test_store_write("statistics.tsv", "harbor-hearts-statistics\t2\n");
  assert_refused("one");
  g_assert_false(hearts_statistics_reset(folder, NULL));
  test_assert_text(path, "harbor-hearts-statistics\t2\n");
}

static void test_full_disk_and_reset(void) {
  g_autofree char *folder = hearts_store_folder();
  count_match("one", 1);
  test_limit_file_size(20);
  assert_refused("two");
  test_limit_file_size(-1);
  g_assert_cmpint(count_match("two", 2).matches, ==, 2);
  g_assert_true(hearts_statistics_reset(folder, NULL));
  g_assert_cmpint(count_match("three", 3).matches, ==, 1);
}

int main(int argc, char **argv) {
  test_store_init(&argc, &argv);
  test_store_add("/statistics/a-match-counts-once", test_a_match_counts_once);
  test_store_add("/statistics/unfinished-is-no-loss", test_unfinished_is_no_loss);
  test_store_add("/statistics/percent", test_percent);
  test_store_add("/statistics/pinned-text-and-csv", test_pinned_text_and_csv);
  test_store_add("/statistics/as-people-keep-them", test_as_people_keep_them);
  test_store_add("/statistics/online-is-kept-apart", test_online_is_kept_apart);
  test_store_add("/statistics/damaged-costs-lose-no-result", test_damaged_costs_lose_no_result);
  test_store_add("/statistics/variants-count-apart", test_variants_count_apart);
  test_store_add("/statistics/small-options-are-standard", test_small_options_are_standard);
  test_store_add("/statistics/places-of-sides", test_places_of_sides);
  test_store_add("/statistics/pinned-variants", test_pinned_variants);
  test_store_add("/statistics/other-levels-have-their-own-file",
                 test_other_levels_have_their_own_file);
  test_store_add("/statistics/mixed-tables-count-by-opponents",
                 test_mixed_tables_count_by_opponents);
  test_store_add("/statistics/recent-form", test_recent_form);
  test_store_add("/statistics/causes", test_causes);
  test_store_add("/statistics/trend", test_trend);
  test_store_add("/statistics/cut-and-mutated-text", test_cut_and_mutated_text);
  test_store_add("/statistics/damage-falls-back", test_damage_falls_back);
  test_store_add("/statistics/newer-is-left-alone", test_newer_is_left_alone);
  test_store_add("/statistics/full-disk-and-reset", test_full_disk_and_reset);
  return test_store_run();
}
