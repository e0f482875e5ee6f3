#include "ui/pages/new-game-dialog.h"

#include "ui/settings.h"
#include "ui/template.h"

struct _HeartsNewGameDialog {
  AdwWindow parent_instance;
  AdwComboRow *mode, *level, *table, *passing, *practice_pass;
  GtkWidget *target_row, *ties_row;
  GtkSpinButton *target;
  GtkWidget *start;
  GtkSwitch *early_heart, *ties, *moon, *omnibus, *queen_breaks, *first_trick, *no_trick;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE(HeartsNewGameDialog, hearts_new_game_dialog, ADW_TYPE_WINDOW)

/* The rows of `mode`, which are also the values of the "mode" setting. */
enum {
  MODE_MATCH,
  MODE_PRACTICE,
  MODE_ONLINE
};

static guint start_signal;

#define SWITCH(widget, option)                                                                     \
  { offsetof(HeartsNewGameDialog, widget), offsetof(HeartsRules, option) }

static const struct {
  size_t widget, option;
} switches[] = {
    SWITCH(early_heart, early_heart_with_queen),
    SWITCH(ties, ties_play_on),
    SWITCH(moon, moon_subtracts),
    SWITCH(omnibus, omnibus),
    SWITCH(queen_breaks, queen_breaks),
    SWITCH(first_trick, first_trick_points),
    SWITCH(no_trick, no_trick_bonus),
};

static GtkSwitch *switch_at(HeartsNewGameDialog *self, size_t index) {
  return G_STRUCT_MEMBER(GtkSwitch *, self, switches[index].widget);
}

HeartsSetup hearts_last_setup(void) {
  HeartsSetup setup = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR),
                       g_settings_get_enum(hearts_settings(), "level")};
  g_autoptr(GVariant) options = g_settings_get_value(hearts_settings(), "rules");
  const char *value = NULL;
  /* An option that was edited into nonsense stays at Harbor's value. */
  for (int i = 0; hearts_rules_key(i); i++)
    if (g_variant_lookup(options, hearts_rules_key(i), "&s", &value))
      hearts_rules_set(&setup.rules, hearts_rules_key(i), value, NULL);
  return setup;
}

static void remember(HeartsNewGameDialog *self, const HeartsRules *rules) {
  GVariantBuilder options = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));
  for (int i = 0; hearts_rules_key(i); i++) {
    g_autofree char *value = hearts_rules_get(rules, hearts_rules_key(i));
    g_variant_builder_add(&options, "{ss}", hearts_rules_key(i), value);
  }
  GSettings *settings = hearts_settings();
  g_settings_set_value(settings, "rules", g_variant_builder_end(&options));
  g_settings_set_enum(settings, "mode", adw_combo_row_get_selected(self->mode));
  g_settings_set_enum(settings, "level", adw_combo_row_get_selected(self->level));
  g_settings_set_enum(settings, "practice-pass", adw_combo_row_get_selected(self->practice_pass));
}

static HeartsRules read_rules(HeartsNewGameDialog *self) {
  HeartsRules rules = {.target = gtk_spin_button_get_value_as_int(self->target),
                       .passing = adw_combo_row_get_selected(self->passing)};
  for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
    G_STRUCT_MEMBER(gboolean, &rules, switches[i].option) =
        gtk_switch_get_active(switch_at(self, i));
  return rules;
}

static void explain(AdwComboRow *row, const char *const *lines) {
  adw_action_row_set_subtitle(ADW_ACTION_ROW(row), _(lines[adw_combo_row_get_selected(row)]));
}

static gboolean is_online(HeartsNewGameDialog *self) {
  return adw_combo_row_get_selected(self->mode) == MODE_ONLINE;
}

static void on_changed(HeartsNewGameDialog *self) {
  static const char *const modes[] = {N_("Hand after hand, until someone reaches the target"),
                                      N_("One hand, which leaves your match as it is"),
                                      N_("A match with up to three friends, who join by a link")};
  static const char *const levels[] = {
      N_("Makes a beginner’s mistakes"), N_("Has a club player’s habits"),
      N_("Tries out each card before it plays"), N_("Taught itself, and plays to win the match")};
  static const char *const tables[] = {
      N_("Ties are shared, and the queen is led before an unbroken heart"),
      N_("Ties are played off, and a hand of nothing but points may lead a heart"),
      N_("Your own choice of the options below")};
  if (self->filling)
    return;

  HeartsRules rules = read_rules(self);
  self->filling = TRUE;
  adw_combo_row_set_selected(self->table, hearts_rules_preset(&rules));
  self->filling = FALSE;
  explain(self->mode, modes);
  explain(self->level, levels);
  explain(self->table, tables);
  gtk_button_set_label(GTK_BUTTON(self->start), is_online(self) ? _("_Invite") : _("_Deal"));
  gboolean practice = adw_combo_row_get_selected(self->mode) == MODE_PRACTICE;
  gtk_widget_set_visible(GTK_WIDGET(self->practice_pass), practice);
  gtk_widget_set_visible(GTK_WIDGET(self->passing), !practice);
  gtk_widget_set_visible(self->target_row, !practice);
  gtk_widget_set_visible(self->ties_row, !practice);
}

static void show_rules(HeartsNewGameDialog *self, const HeartsRules *rules) {
  self->filling = TRUE;
  gtk_spin_button_set_value(self->target, rules->target);
  adw_combo_row_set_selected(self->passing, rules->passing);
  for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
    gtk_switch_set_active(switch_at(self, i), G_STRUCT_MEMBER(gboolean, rules, switches[i].option));
  self->filling = FALSE;
  on_changed(self);
}

static void on_table_chosen(HeartsNewGameDialog *self) {
  HeartsPreset table = adw_combo_row_get_selected(self->table);
  HeartsRules rules = hearts_rules_for_preset(table);
  if (!self->filling && table != HEARTS_PRESET_CUSTOM)
    show_rules(self, &rules);
}

static void on_start(HeartsNewGameDialog *self) {
  gtk_spin_button_update(self->target);
  HeartsSetup setup = {read_rules(self), adw_combo_row_get_selected(self->level),
                       adw_combo_row_get_selected(self->mode) == MODE_PRACTICE};
  remember(self, &setup.rules);
  if (setup.practice)
    setup.rules.passing = adw_combo_row_get_selected(self->practice_pass);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  if (is_online(self))
    gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))),
                               "win.host", NULL);
  else
    g_signal_emit(self, start_signal, 0, &setup);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void hearts_new_game_dialog_class_init(HeartsNewGameDialogClass *class) {
  start_signal = g_signal_new("start", HEARTS_TYPE_NEW_GAME_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                              NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                      NULL);
  HEARTS_TEMPLATE(class, "new-game-dialog.ui");
  HEARTS_BIND(class, HeartsNewGameDialog, mode);
  HEARTS_BIND(class, HeartsNewGameDialog, level);
  HEARTS_BIND(class, HeartsNewGameDialog, table);
  HEARTS_BIND(class, HeartsNewGameDialog, passing);
  HEARTS_BIND(class, HeartsNewGameDialog, practice_pass);
  HEARTS_BIND(class, HeartsNewGameDialog, target_row);
  HEARTS_BIND(class, HeartsNewGameDialog, ties_row);
  HEARTS_BIND(class, HeartsNewGameDialog, target);
  HEARTS_BIND(class, HeartsNewGameDialog, start);
  HEARTS_BIND(class, HeartsNewGameDialog, early_heart);
  HEARTS_BIND(class, HeartsNewGameDialog, ties);
  HEARTS_BIND(class, HeartsNewGameDialog, moon);
  HEARTS_BIND(class, HeartsNewGameDialog, omnibus);
  HEARTS_BIND(class, HeartsNewGameDialog, queen_breaks);
  HEARTS_BIND(class, HeartsNewGameDialog, first_trick);
  HEARTS_BIND(class, HeartsNewGameDialog, no_trick);
  HEARTS_CALLBACK(class, on_changed);
  HEARTS_CALLBACK(class, on_table_chosen);
  HEARTS_CALLBACK(class, on_start);
}

static void hearts_new_game_dialog_init(HeartsNewGameDialog *self) {
  HeartsSetup setup = hearts_last_setup();
  self->filling = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
    g_signal_connect_swapped(switch_at(self, i), "notify::active", G_CALLBACK(on_changed), self);
  adw_combo_row_set_selected(self->mode, g_settings_get_enum(hearts_settings(), "mode"));
  adw_combo_row_set_selected(self->level, setup.level);
  adw_combo_row_set_selected(self->practice_pass,
                             g_settings_get_enum(hearts_settings(), "practice-pass"));
  show_rules(self, &setup.rules);
  gtk_window_set_focus(GTK_WINDOW(self), self->start);
}

GtkWindow *hearts_new_game_dialog_new(GtkWindow *parent) {
  GtkWindow *self = g_object_new(HEARTS_TYPE_NEW_GAME_DIALOG, "transient-for", parent, NULL);
  hearts_dialog_fit(self, parent);
  return self;
}
