/* The levels are in order, in a short seeded run of the arena.
 *
 * A deal's lead has a standard deviation of 4 to 6 points and a step of the ladder is about 1, so
 * it takes some 200 deals to see one. Hard's search is slow for that, and Expert's is slower still.
 * So the quick rows take wider steps there, and `-m slow` runs the narrower ones in their place.
 *
 * Any change to a player draws the luck anew. With steps of 1, each row's expected lead is 2.5
 * standard errors or more above what it must show. If one fails, do not try another seed: measure
 * those steps with build-aux/measure-strength. */
#include "arena/report.h"
#include "rules/options.h"

typedef struct {
  int level, opponent; /* 0 is random cards */
  int deals;
  gboolean clearly;    /* by three standard errors, which equal players show once in 700 tries */
  const char *options; /* or NULL */
} Row;

static const Row quick_rows[] = {
    {2, 1, 360},
    {3, 2, 360},
    {4, 3, 360},
    {5, 4, 140},
    {6, 4, 75},
    {7, 5, 80},
    {8, 6, 65},
    {8, 7, 360},
    {9, 0, 2},
    {4, 1, 70, TRUE},
    {8, 4, 240, TRUE},
    {4, 1, 40, TRUE, "players=3"},
    {4, 1, 100, TRUE, "players=5"},
    {4, 1, 330, TRUE, "players=6"},
    {4, 1, 100, TRUE, "partners=yes"},
    {4, 1, 70, TRUE, "points=spot"},
    {4, 1, 70, TRUE, "points=black-maria"},
};

static const Row slow_rows[] = {{6, 5, 275}, {7, 6, 295}, {9, 7, 52}};

static char *command_for(int level) {
  g_autofree char *engine = g_shell_quote(HEARTS_ENGINE_PATH);
  return level ? g_strdup_printf("%s --level %d --threads 1", engine, level) : g_strdup("random");
}

static void test_leads(gconstpointer data) {
  const Row *row = data;
  g_autofree char *player = command_for(row->level);
  g_autofree char *opponent = command_for(row->opponent);
  HeartsContest contest = {
      {player, opponent}, {hearts_rules_default(), "ladder test"}, row->deals, .patience = 300};
  g_assert_true(!row->options || hearts_rules_parse(&contest.terms.rules, row->options, NULL));
  g_autofree HeartsRound *rounds = g_new0(HeartsRound, row->deals);
  g_autoptr(GError) error = NULL;
  hearts_contest_run(&contest, rounds, &error);
  g_assert_no_error(error);

  HeartsEstimate lead = hearts_report_lead(rounds, row->deals);
  g_test_message("A lead of %.2f +- %.2f in %d deals", lead.mean, lead.margin, row->deals);
  if (lead.mean <= (row->clearly ? 3 * lead.margin / 1.96 : 0))
    g_test_fail_printf("A lead of %.2f +- %.2f is not enough", lead.mean, lead.margin);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  const Row *rows = g_test_slow() ? slow_rows : quick_rows;
  size_t n_rows = g_test_slow() ? G_N_ELEMENTS(slow_rows) : G_N_ELEMENTS(quick_rows);
  for (const Row *row = rows; row < rows + n_rows; row++) {
    g_autofree char *path = g_strdup_printf(
        "/ladder/%s/%d-over-%d", row->options ? row->options : "harbor", row->level, row->opponent);
    g_test_add_data_func(path, row, test_leads);
  }
  return g_test_run();
}
