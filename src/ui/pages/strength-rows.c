#include "ui/pages/strength-rows.h"

#include "rules/names.h"
#include "ui/figure.h"
#include "ui/level-text.h"
#include "ui/pages/matched-level.h"
#include "ui/pages/named-levels.h"
#include "ui/player-names.h"
#include "ui/template.h"

enum {
  PORTRAIT_SIZE = 32
};

/* The choices of Strength, in order. The named levels come first, from the weakest. */
typedef enum {
  CHOICE_OTHER = HEARTS_N_NAMED_LEVELS,
  CHOICE_MIXED,
  CHOICE_MATCH,
} Choice;

struct HeartsStrengthRows {
  AdwComboRow *strength, *other, *seats[HEARTS_MAX_SEATS]; /* South has no row */
  const HeartsShape *shape;
  gboolean friends;
  gboolean mixed; /* the seats' rows have been set apart, so they no longer follow the others */
  HeartsStatisticsModel *statistics; /* NULL once the rating has been taken from it */
  HeartsRating rating;
};

static HeartsLevel level_of(AdwComboRow *row) {
  return adw_combo_row_get_selected(row);
}

HeartsLineup hearts_strength_rows_get_lineup(HeartsStrengthRows *self) {
  Choice choice = adw_combo_row_get_selected(self->strength);
  if (choice < CHOICE_OTHER)
    return hearts_lineup_of(hearts_named_level((int)choice));
  if (choice == CHOICE_OTHER)
    return hearts_lineup_of(level_of(self->other));
  if (choice == CHOICE_MATCH)
    return hearts_opponents_for(&self->rating, self->shape);
  HeartsLineup lineup = {0};
  for (HeartsSeat seat = 1; seat < HEARTS_MAX_SEATS; seat++)
    lineup.seats[seat] = level_of(self->seats[seat]);
  return hearts_lineup_fit(lineup, self->shape);
}

const HeartsRating *hearts_strength_rows_get_matched(HeartsStrengthRows *self) {
  return adw_combo_row_get_selected(self->strength) == CHOICE_MATCH ? &self->rating : NULL;
}

static const char *explain_choice(HeartsStrengthRows *self, Choice choice) {
  if (choice < CHOICE_OTHER)
    return hearts_level_describe(hearts_named_level((int)choice));
  if (choice == CHOICE_OTHER)
    return _("Nine levels, from Easy to Expert");
  return self->friends ? _("A level for each seat, whenever no friend is playing it")
                       : _("A level for each seat");
}

static void show_rows(HeartsStrengthRows *self) {
  Choice choice = adw_combo_row_get_selected(self->strength);
  g_autofree char *subtitle = choice == CHOICE_MATCH
                                  ? hearts_matched_level_describe(&self->rating, self->shape)
                                  : g_strdup(explain_choice(self, choice));
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->strength), subtitle);
  gtk_widget_set_visible(GTK_WIDGET(self->other), choice == CHOICE_OTHER);
  for (HeartsSeat seat = 1; seat < HEARTS_MAX_SEATS; seat++)
    gtk_widget_set_visible(GTK_WIDGET(self->seats[seat]),
                           choice == CHOICE_MIXED && seat < self->shape->n_seats);
}

/* The rows that are out of sight start from the level that was chosen last. */
static void on_chosen(HeartsStrengthRows *self) {
  Choice choice = adw_combo_row_get_selected(self->strength);
  if (choice == CHOICE_MATCH && self->statistics)
    self->rating =
        hearts_rating_of(hearts_statistics_model_await_rated(g_steal_pointer(&self->statistics)));
  self->mixed |= choice == CHOICE_MIXED;
  if (choice < CHOICE_OTHER)
    adw_combo_row_set_selected(self->other, hearts_named_level((int)choice));
  for (HeartsSeat seat = 1; seat < HEARTS_MAX_SEATS && !self->mixed; seat++)
    adw_combo_row_set_selected(self->seats[seat], level_of(self->other));
  show_rows(self);
}

void hearts_strength_rows_set_table(HeartsStrengthRows *self, const HeartsShape *shape,
                                    gboolean friends) {
  self->shape = shape;
  self->friends = friends;
  show_rows(self);
}

static AdwComboRow *add_row(AdwPreferencesGroup *group, const char *id, const char *title,
                            GtkStringList *choices, guint selected) {
  AdwComboRow *row = g_object_new(ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "model", choices, NULL);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
  adw_combo_row_set_selected(row, selected);
  GTK_BUILDABLE_GET_IFACE(row)->set_id(GTK_BUILDABLE(row), id);
  adw_preferences_group_add(group, GTK_WIDGET(row));
  return row;
}

static void describe_level(AdwComboRow *row) {
  adw_action_row_set_subtitle(ADW_ACTION_ROW(row), hearts_level_describe(level_of(row)));
}

static AdwComboRow *add_level_row(AdwPreferencesGroup *group, const char *id, const char *title,
                                  HeartsLevel selected) {
  g_autoptr(GtkStringList) levels = gtk_string_list_new(NULL);
  for (HeartsLevel level = 0; level < HEARTS_N_LEVELS; level++)
    gtk_string_list_append(levels, hearts_level_name(level));
  AdwComboRow *row = add_row(group, id, title, levels, selected);
  g_signal_connect(row, "notify::selected", G_CALLBACK(describe_level), NULL);
  describe_level(row);
  return row;
}

static AdwComboRow *add_seat_row(AdwPreferencesGroup *group, HeartsSeat seat, HeartsLevel level) {
  g_autofree char *id = g_strdup_printf("seat_level_%d", seat);
  g_autofree char *name = hearts_names_get(seat);
  AdwComboRow *row = add_level_row(group, id, name, level);
  GtkWidget *portrait = hearts_figure_new(hearts_portrait(seat, HEARTS_MOOD_CALM), PORTRAIT_SIZE);
  gtk_widget_set_valign(portrait, GTK_ALIGN_CENTER);
  adw_action_row_add_prefix(ADW_ACTION_ROW(row), portrait);
  return row;
}

static Choice choice_for(HeartsLineup lineup) {
  HeartsLevel level = HEARTS_LEVEL_EASY;
  if (!hearts_lineup_is_one(lineup, &level))
    return CHOICE_MIXED;
  return hearts_level_is_named(level) ? (Choice)hearts_named_level_index(level) : CHOICE_OTHER;
}

static AdwComboRow *add_strength_row(AdwPreferencesGroup *group, Choice selected) {
  g_autoptr(GtkStringList) choices = gtk_string_list_new(NULL);
  for (int i = 0; i < HEARTS_N_NAMED_LEVELS; i++)
    gtk_string_list_append(choices, hearts_level_name(hearts_named_level(i)));
  /* Translators: a choice of strength, after Easy, Normal, Hard and Expert. Keep it short. */
  gtk_string_list_append(choices, _("Other Level"));
  /* Translators: a choice of strength, with which each seat has its own. Keep it short. */
  gtk_string_list_append(choices, _("Mixed"));
  return add_row(group, "level", _("Strength"), choices, selected);
}

HeartsStrengthRows *hearts_strength_rows_new(AdwPreferencesGroup *group, HeartsLineup lineup,
                                             const HeartsShape *shape) {
  HeartsStrengthRows *self = g_new0(HeartsStrengthRows, 1);
  self->shape = shape;
  self->strength = add_strength_row(group, choice_for(lineup));
  /* Translators: the title of a list of nine strengths, of which every seat gets the same. */
  self->other = add_level_row(group, "other_level", _("All Seats"), lineup.seats[HEARTS_SOUTH]);
  for (HeartsSeat seat = 1; seat < HEARTS_MAX_SEATS; seat++)
    self->seats[seat] = add_seat_row(group, seat, lineup.seats[seat]);
  g_signal_connect_swapped(self->strength, "notify::selected", G_CALLBACK(on_chosen), self);
  g_signal_connect_swapped(self->other, "notify::selected", G_CALLBACK(on_chosen), self);
  on_chosen(self);
  return self;
}

void hearts_strength_rows_offer_match(HeartsStrengthRows *self, HeartsStatisticsModel *statistics,
                                      gboolean chosen) {
  self->statistics = statistics;
  /* Translators: a choice of strength, which follows the player's rating. Keep it short. */
  gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(self->strength)),
                         _("Match My Level"));
  if (chosen)
    adw_combo_row_set_selected(self->strength, CHOICE_MATCH);
}
