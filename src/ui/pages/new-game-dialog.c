#include "ui/pages/new-game-dialog.h"

#include "rules/names.h"
#include "ui/figure.h"
#include "ui/pages/named-levels.h"
#include "ui/pages/option-row.h"
#include "ui/pages/rules-choice.h"
#include "ui/pages/strength-rows.h"
#include "ui/settings.h"
#include "ui/speech.h"
#include "ui/template.h"

enum {
  PORTRAIT_SIZE = 44
};

struct _HeartsNewGameDialog {
  AdwWindow parent_instance;
  AdwComboRow *mode, *preset;
  AdwPreferencesGroup *first, *common;
  HeartsStrengthRows *strength;
  AdwExpanderRow *more;
  GtkBox *portraits;
  GtkLabel *heading, *summary, *notice;
  GtkWidget *friends, *start;
  GPtrArray *rows; /* of HeartsOptionRow */
  HeartsRuleOption practice_option;
  HeartsOptionRow *practice_row;
  HeartsRules rules;
  HeartsDirection practice_pass;
  gboolean for_friends;
  gboolean filling; /* the program is setting the controls, not the player */
};

G_DEFINE_FINAL_TYPE(HeartsNewGameDialog, hearts_new_game_dialog, ADW_TYPE_WINDOW)

/* The rows of `mode`, which are also the values of the "mode" setting. */
enum {
  MODE_MATCH,
  MODE_PRACTICE,
  MODE_ONLINE
};

/* The options that are always in sight. The others wait under More Options. */
static const char *const common_options[] = {"players", "target", NULL};

static guint start_signal;

/* The "level" key holds a named level, and counts whenever it is set. For any other lineup it is
 * reset, so that setting it from outside always has an effect. */
static HeartsLineup last_lineup(void) {
  GSettings *settings = hearts_settings();
  HeartsLineup lineup =
      hearts_lineup_of(hearts_named_level(g_settings_get_enum(settings, "level")));
  g_autoptr(GVariant) named = g_settings_get_user_value(settings, "level");
  g_autofree char *text = g_settings_get_string(settings, "levels");
  if (!named)
    hearts_lineup_parse(text, NULL, &lineup, NULL);
  return lineup;
}

gboolean hearts_last_lineup_is_matched(void) {
  g_autoptr(GVariant) named = g_settings_get_user_value(hearts_settings(), "level");
  return !named && g_settings_get_boolean(hearts_settings(), "match-level");
}

void hearts_remember_lineup(const HeartsSetup *setup, gboolean matched) {
  GSettings *settings = hearts_settings();
  g_settings_set_boolean(settings, "match-level", matched);
  g_autofree char *text = hearts_lineup_format(setup->lineup, hearts_rules_shape(&setup->rules));
  if (hearts_lineup_is_named(setup->lineup) && !matched) {
    g_settings_set_string(settings, "level", text);
    g_settings_reset(settings, "levels");
  } else {
    g_settings_set_string(settings, "levels", text);
    g_settings_reset(settings, "level");
  }
}

HeartsSetup hearts_last_setup(void) {
  HeartsSetup setup = {hearts_rules_default()};
  g_autoptr(GVariant) options = g_settings_get_value(hearts_settings(), "rules");
  const char *value = NULL;
  /* An option that was edited into nonsense stays at its default. */
  for (int i = 0; hearts_rules_key(i); i++)
    if (g_variant_lookup(options, hearts_rules_key(i), "&s", &value))
      hearts_rules_set(&setup.rules, hearts_rules_key(i), value, NULL);
  hearts_rules_fit_players(&setup.rules, NULL);
  setup.lineup = hearts_lineup_fit(last_lineup(), hearts_rules_shape(&setup.rules));
  return setup;
}

static void remember(HeartsNewGameDialog *self, const HeartsSetup *setup) {
  GVariantBuilder options = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));
  for (int i = 0; hearts_rules_key(i); i++) {
    g_autofree char *value = hearts_rules_get(&self->rules, hearts_rules_key(i));
    g_variant_builder_add(&options, "{ss}", hearts_rules_key(i), value);
  }
  GSettings *settings = hearts_settings();
  g_settings_set_value(settings, "rules", g_variant_builder_end(&options));
  hearts_remember_lineup(setup, hearts_strength_rows_get_matched(self->strength) != NULL);
  g_settings_set_enum(settings, "practice-pass", self->practice_pass);
  if (!self->for_friends)
    g_settings_set_enum(settings, "mode", adw_combo_row_get_selected(self->mode));
}

static gboolean is_mode(HeartsNewGameDialog *self, guint mode) {
  return adw_combo_row_get_selected(self->mode) == mode;
}

static HeartsSetup chosen_setup(HeartsNewGameDialog *self) {
  HeartsSetup setup = {self->rules, hearts_strength_rows_get_lineup(self->strength),
                       is_mode(self, MODE_PRACTICE)};
  if (setup.practice)
    setup.rules.passing = self->practice_pass;
  return setup;
}

static void show_mode(HeartsNewGameDialog *self) {
  static const char *const modes[] = {N_("Hand after hand, until someone reaches the target"),
                                      N_("One hand, which leaves your match as it is"),
                                      N_("A match with up to five friends, who join by a link")};
  const char *verb = is_mode(self, MODE_ONLINE) ? _("_Invite") : _("_Deal");
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->mode),
                              _(modes[adw_combo_row_get_selected(self->mode)]));
  gtk_button_set_label(GTK_BUTTON(self->start), self->for_friends ? _("_Apply") : verb);
  gtk_widget_set_visible(self->friends, !is_mode(self, MODE_ONLINE));
}

/* With partners, the player's own side is ringed. */
static void show_players(HeartsNewGameDialog *self, const HeartsShape *shape) {
  HeartsSeats side = hearts_shape_side(shape, HEARTS_SOUTH);
  GtkWidget *figure = gtk_widget_get_first_child(GTK_WIDGET(self->portraits));
  for (HeartsSeat seat = 0; figure; seat++, figure = gtk_widget_get_next_sibling(figure)) {
    gtk_widget_set_visible(figure, seat < shape->n_seats);
    hearts_widget_set_class(figure, "partner",
                            shape->n_sides < shape->n_seats && side & HEARTS_SEAT(seat));
  }
}

static void show_summary(HeartsNewGameDialog *self, const HeartsSetup *setup) {
  show_players(self, hearts_rules_shape(&setup->rules));
  hearts_label_take(self->heading, hearts_setup_heading(setup));
  hearts_label_take(self->summary, hearts_setup_summary(setup));
  hearts_describe(GTK_WIDGET(self->preset), gtk_label_get_text(self->summary));
  self->filling = TRUE;
  adw_combo_row_set_selected(self->preset, hearts_setup_preset(setup));
  self->filling = FALSE;
}

static void show_options(HeartsNewGameDialog *self, gboolean practice) {
  for (guint i = 0; i < self->rows->len; i++) {
    HeartsOptionRow *row = self->rows->pdata[i];
    hearts_option_row_show(row, &self->rules);
    gtk_widget_set_visible(hearts_option_row_get_widget(row),
                           !practice || !hearts_option_row_get_option(row)->match_only);
  }
  HeartsRules with_pass = self->rules;
  with_pass.passing = self->practice_pass;
  hearts_option_row_show(self->practice_row, &with_pass);
  gtk_widget_set_visible(hearts_option_row_get_widget(self->practice_row), practice);
}

/* `dropped` says why an earlier choice could not stay, or is NULL. */
static void show_choices(HeartsNewGameDialog *self, const GError *dropped) {
  g_autoptr(GError) no_pass = NULL;
  if (!hearts_direction_check(hearts_rules_shape(&self->rules), self->practice_pass, &no_pass))
    self->practice_pass = HEARTS_PASS_LEFT;
  hearts_strength_rows_set_table(self->strength, hearts_rules_shape(&self->rules),
                                 is_mode(self, MODE_ONLINE));
  HeartsSetup setup = chosen_setup(self);
  const GError *notice = !dropped && setup.practice ? no_pass : dropped;
  show_mode(self);
  show_summary(self, &setup);
  show_options(self, setup.practice);
  gtk_label_set_label(self->notice, notice ? notice->message : "");
  gtk_widget_set_visible(GTK_WIDGET(self->notice), notice != NULL);
  if (notice && gtk_widget_get_mapped(GTK_WIDGET(self)))
    hearts_speak(GTK_WIDGET(self), notice->message);
}

static void on_changed(HeartsNewGameDialog *self) {
  if (!self->filling)
    show_choices(self, NULL);
}

static void on_option_chosen(gpointer owner, const HeartsRuleOption *option, int value) {
  HeartsNewGameDialog *self = owner;
  g_autoptr(GError) dropped = NULL;
  if (option == &self->practice_option)
    self->practice_pass = value;
  else
    hearts_rules_choose(&self->rules, option, value, &dropped);
  show_choices(self, dropped);
}

static void on_preset_chosen(HeartsNewGameDialog *self) {
  if (self->filling)
    return;
  HeartsPreset preset = adw_combo_row_get_selected(self->preset);
  HeartsSetup setup = chosen_setup(self);
  if (preset == hearts_setup_preset(&setup))
    return;
  if (preset == HEARTS_PRESET_CUSTOM) {
    adw_expander_row_set_expanded(self->more, TRUE);
    return;
  }
  self->rules = hearts_rules_for_preset(preset);
  if (setup.practice && self->rules.passing != HEARTS_PASS_CYCLE)
    self->practice_pass = self->rules.passing;
  show_choices(self, NULL);
}

static void finish(HeartsNewGameDialog *self, gboolean online) {
  for (guint i = 0; i < self->rows->len; i++)
    hearts_option_row_commit(self->rows->pdata[i]);
  HeartsSetup setup = chosen_setup(self);
  remember(self, &setup);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  if (online)
    gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))),
                               "win.host", NULL);
  else
    g_signal_emit(self, start_signal, 0, &setup, hearts_strength_rows_get_matched(self->strength));
  gtk_window_destroy(GTK_WINDOW(self));
}

static void on_start(HeartsNewGameDialog *self) {
  finish(self, is_mode(self, MODE_ONLINE));
}

static void on_friends(HeartsNewGameDialog *self) {
  finish(self, TRUE);
}

static int by_position(gconstpointer one, gconstpointer other) {
  return hearts_option_row_get_option(*(HeartsOptionRow *const *)one)->position -
         hearts_option_row_get_option(*(HeartsOptionRow *const *)other)->position;
}

static void add_option_rows(HeartsNewGameDialog *self) {
  self->rows = g_ptr_array_new_with_free_func(g_free);
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++)
    g_ptr_array_add(self->rows, hearts_option_row_new(option, on_option_chosen, self));
  g_ptr_array_sort(self->rows, by_position);
  for (guint i = 0; i < self->rows->len; i++) {
    GtkWidget *row = hearts_option_row_get_widget(self->rows->pdata[i]);
    if (g_strv_contains(common_options, hearts_option_row_get_option(self->rows->pdata[i])->key))
      adw_preferences_group_add(self->common, row);
    else
      adw_expander_row_add_row(self->more, row);
  }
}

/* A practice hand has the passing option without its cycle, and remembers it apart. */
static void add_practice_row(HeartsNewGameDialog *self) {
  static const char *const labels[] = {N_("Left"), N_("Right"), N_("Across"), N_("No pass"), NULL};
  self->practice_option = *hearts_option_find("passing", NULL);
  self->practice_option.key = "practice_pass";
  self->practice_option.explanation = N_("Where your three cards go");
  self->practice_option.labels = labels;
  self->practice_row = hearts_option_row_new(&self->practice_option, on_option_chosen, self);
  adw_preferences_group_add(self->common, hearts_option_row_get_widget(self->practice_row));
}

static void hearts_new_game_dialog_finalize(GObject *object) {
  g_ptr_array_unref(HEARTS_NEW_GAME_DIALOG(object)->rows);
  g_free(HEARTS_NEW_GAME_DIALOG(object)->practice_row);
  g_free(HEARTS_NEW_GAME_DIALOG(object)->strength);
  G_OBJECT_CLASS(hearts_new_game_dialog_parent_class)->finalize(object);
}

static void hearts_new_game_dialog_class_init(HeartsNewGameDialogClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_new_game_dialog_finalize;
  start_signal = g_signal_new("start", HEARTS_TYPE_NEW_GAME_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                              NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                      NULL);
  HEARTS_TEMPLATE(class, "new-game-dialog.ui");
  HEARTS_BIND(class, HeartsNewGameDialog, mode);
  HEARTS_BIND(class, HeartsNewGameDialog, first);
  HEARTS_BIND(class, HeartsNewGameDialog, preset);
  HEARTS_BIND(class, HeartsNewGameDialog, common);
  HEARTS_BIND(class, HeartsNewGameDialog, more);
  HEARTS_BIND(class, HeartsNewGameDialog, portraits);
  HEARTS_BIND(class, HeartsNewGameDialog, heading);
  HEARTS_BIND(class, HeartsNewGameDialog, summary);
  HEARTS_BIND(class, HeartsNewGameDialog, notice);
  HEARTS_BIND(class, HeartsNewGameDialog, friends);
  HEARTS_BIND(class, HeartsNewGameDialog, start);
  HEARTS_CALLBACK(class, on_changed);
  HEARTS_CALLBACK(class, on_preset_chosen);
  HEARTS_CALLBACK(class, on_start);
  HEARTS_CALLBACK(class, on_friends);
}

static void hearts_new_game_dialog_init(HeartsNewGameDialog *self) {
  self->filling = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  for (HeartsPreset preset = 0; preset <= HEARTS_PRESET_CUSTOM; preset++)
    gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(self->preset)),
                           hearts_preset_name(preset));
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    gtk_box_append(self->portraits,
                   hearts_figure_new(hearts_portrait(seat, HEARTS_MOOD_CALM), PORTRAIT_SIZE));
  add_option_rows(self);
  add_practice_row(self);
  gtk_window_set_focus(GTK_WINDOW(self), self->start);
}

static GtkWindow *open_on(GtkWindow *parent, const HeartsSetup *setup,
                          HeartsStatisticsModel *statistics, gboolean for_friends) {
  HeartsNewGameDialog *self = g_object_new(HEARTS_TYPE_NEW_GAME_DIALOG, NULL);
  self->rules = setup->rules;
  self->practice_pass = g_settings_get_enum(hearts_settings(), "practice-pass");
  self->for_friends = for_friends;
  self->strength =
      hearts_strength_rows_new(self->first, setup->lineup, hearts_rules_shape(&setup->rules));
  if (statistics)
    hearts_strength_rows_offer_match(self->strength, statistics, hearts_last_lineup_is_matched());
  adw_combo_row_set_selected(
      self->mode, for_friends ? MODE_ONLINE : g_settings_get_enum(hearts_settings(), "mode"));
  gtk_widget_set_visible(GTK_WIDGET(self->mode), !for_friends);
  show_choices(self, NULL);
  hearts_dialog_fit(GTK_WINDOW(self), parent);
  return GTK_WINDOW(self);
}

GtkWindow *hearts_new_game_dialog_new(GtkWindow *parent, HeartsStatisticsModel *statistics) {
  HeartsSetup setup = hearts_last_setup();
  return open_on(parent, &setup, statistics, FALSE);
}

GtkWindow *hearts_new_game_dialog_new_for_friends(GtkWindow *parent, const HeartsSetup *setup) {
  return open_on(parent, setup, NULL, TRUE);
}
