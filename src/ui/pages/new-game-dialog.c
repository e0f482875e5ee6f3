#include "ui/pages/new-game-dialog.h"

#include "rules/options.h"
#include "ui/settings.h"
#include "ui/template.h"

/* The row of one rule option. */
typedef struct {
  const HeartsRuleOption *option;
  GtkWidget *row;
  GtkWidget *control;   /* a switch, a spin button, or the row itself if that is a list */
  const char *property; /* of `control`, which holds the value */
} OptionRow;

struct _HeartsNewGameDialog {
  AdwWindow parent_instance;
  AdwComboRow *mode, *level, *preset, *practice_pass;
  AdwPreferencesGroup *options;
  GtkWidget *friends, *start;
  GArray *rows;     /* of OptionRow */
  gboolean filling; /* the program is setting the controls, not the player */
};

G_DEFINE_FINAL_TYPE(HeartsNewGameDialog, hearts_new_game_dialog, ADW_TYPE_WINDOW)

/* The rows of `mode`, which are also the values of the "mode" setting. */
enum {
  MODE_MATCH,
  MODE_PRACTICE,
  MODE_ONLINE
};

static guint start_signal;

static OptionRow *row_at(HeartsNewGameDialog *self, guint index) {
  return &g_array_index(self->rows, OptionRow, index);
}

HeartsSetup hearts_last_setup(void) {
  HeartsSetup setup = {hearts_rules_default(), g_settings_get_enum(hearts_settings(), "level")};
  g_autoptr(GVariant) options = g_settings_get_value(hearts_settings(), "rules");
  const char *value = NULL;
  /* An option that was edited into nonsense stays at its default. */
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
  HeartsRules rules = hearts_rules_default();
  for (guint i = 0; i < self->rows->len; i++) {
    const OptionRow *row = row_at(self, i);
    GValue value = G_VALUE_INIT;
    g_object_get_property(G_OBJECT(row->control), row->property, g_value_init(&value, G_TYPE_INT));
    hearts_option_set(row->option, &rules, g_value_get_int(&value));
  }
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
  static const char *const presets[] = {
      N_("Ties are shared, and the queen is led before an unbroken heart"),
      N_("Ties are played off, and a hand of nothing but points may lead a heart"),
      N_("Your own choice of the options below")};
  if (self->filling)
    return;

  HeartsRules rules = read_rules(self);
  self->filling = TRUE;
  adw_combo_row_set_selected(self->preset, hearts_rules_preset(&rules));
  self->filling = FALSE;
  explain(self->mode, modes);
  explain(self->level, levels);
  explain(self->preset, presets);
  gtk_button_set_label(GTK_BUTTON(self->start), is_online(self) ? _("_Invite") : _("_Deal"));
  gtk_widget_set_visible(self->friends, !is_online(self));
  gboolean practice = adw_combo_row_get_selected(self->mode) == MODE_PRACTICE;
  gtk_widget_set_visible(GTK_WIDGET(self->practice_pass), practice);
  for (guint i = 0; i < self->rows->len; i++)
    gtk_widget_set_visible(row_at(self, i)->row, !practice || !row_at(self, i)->option->match_only);
}

static void show_rules(HeartsNewGameDialog *self, const HeartsRules *rules) {
  self->filling = TRUE;
  for (guint i = 0; i < self->rows->len; i++) {
    const OptionRow *row = row_at(self, i);
    GValue value = G_VALUE_INIT;
    g_value_set_int(g_value_init(&value, G_TYPE_INT), hearts_option_get(row->option, rules));
    g_object_set_property(G_OBJECT(row->control), row->property, &value);
  }
  self->filling = FALSE;
  on_changed(self);
}

static void on_preset_chosen(HeartsNewGameDialog *self) {
  HeartsPreset preset = adw_combo_row_get_selected(self->preset);
  HeartsRules rules = hearts_rules_for_preset(preset);
  if (!self->filling && preset != HEARTS_PRESET_CUSTOM)
    show_rules(self, &rules);
}

static void finish(HeartsNewGameDialog *self, gboolean online) {
  /* A number that is still being typed counts. */
  for (guint i = 0; i < self->rows->len; i++)
    if (GTK_IS_SPIN_BUTTON(row_at(self, i)->control))
      gtk_spin_button_update(GTK_SPIN_BUTTON(row_at(self, i)->control));
  HeartsSetup setup = {read_rules(self), adw_combo_row_get_selected(self->level),
                       adw_combo_row_get_selected(self->mode) == MODE_PRACTICE};
  remember(self, &setup.rules);
  if (setup.practice)
    setup.rules.passing = adw_combo_row_get_selected(self->practice_pass);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  if (online)
    gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))),
                               "win.host", NULL);
  else
    g_signal_emit(self, start_signal, 0, &setup);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void on_start(HeartsNewGameDialog *self) {
  finish(self, is_online(self));
}

static void on_friends(HeartsNewGameDialog *self) {
  finish(self, TRUE);
}

static OptionRow list_row_new(const HeartsRuleOption *option) {
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  for (const char *const *label = option->labels; *label; label++)
    gtk_string_list_append(labels, _(*label));
  GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "model", labels, NULL);
  return (OptionRow){option, row, row, "selected"};
}

static OptionRow switch_row_new(const HeartsRuleOption *option) {
  GtkWidget *control = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = adw_action_row_new();
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), control);
  adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), control);
  return (OptionRow){option, row, control, "active"};
}

/* Its buttons step by the least value: 25, 50, 75… */
static OptionRow number_row_new(const HeartsRuleOption *option) {
  int step = MAX(option->least, 1);
  GtkWidget *control = gtk_spin_button_new_with_range(option->least, option->most, step);
  gtk_spin_button_set_increments(GTK_SPIN_BUTTON(control), step, 2 * step);
  gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
  gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(option->title), -1);
  GtkWidget *row = adw_action_row_new();
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), control);
  return (OptionRow){option, row, control, "value"};
}

static OptionRow option_row_new(HeartsNewGameDialog *self, const HeartsRuleOption *option) {
  OptionRow row = option->labels   ? list_row_new(option)
                  : option->values ? switch_row_new(option)
                                   : number_row_new(option);
  g_object_set(row.row, "title", _(option->title), "subtitle", _(option->explanation), NULL);
  /* As in Preferences, a control's id is its key. */
  GTK_BUILDABLE_GET_IFACE(row.control)->set_id(GTK_BUILDABLE(row.control), option->key);
  g_autofree char *signal = g_strconcat("notify::", row.property, NULL);
  g_signal_connect_swapped(row.control, signal, G_CALLBACK(on_changed), self);
  return row;
}

static int by_position(gconstpointer one, gconstpointer other) {
  return ((const OptionRow *)one)->option->position - ((const OptionRow *)other)->option->position;
}

static void add_option_rows(HeartsNewGameDialog *self) {
  self->rows = g_array_new(FALSE, FALSE, sizeof(OptionRow));
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++) {
    OptionRow row = option_row_new(self, option);
    g_array_append_val(self->rows, row);
  }
  g_array_sort(self->rows, by_position);
  for (guint i = 0; i < self->rows->len; i++)
    adw_preferences_group_add(self->options, row_at(self, i)->row);
}

static void hearts_new_game_dialog_finalize(GObject *object) {
  g_array_unref(HEARTS_NEW_GAME_DIALOG(object)->rows);
  G_OBJECT_CLASS(hearts_new_game_dialog_parent_class)->finalize(object);
}

static void hearts_new_game_dialog_class_init(HeartsNewGameDialogClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_new_game_dialog_finalize;
  start_signal = g_signal_new("start", HEARTS_TYPE_NEW_GAME_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                              NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                      NULL);
  HEARTS_TEMPLATE(class, "new-game-dialog.ui");
  HEARTS_BIND(class, HeartsNewGameDialog, mode);
  HEARTS_BIND(class, HeartsNewGameDialog, level);
  HEARTS_BIND(class, HeartsNewGameDialog, preset);
  HEARTS_BIND(class, HeartsNewGameDialog, practice_pass);
  HEARTS_BIND(class, HeartsNewGameDialog, options);
  HEARTS_BIND(class, HeartsNewGameDialog, friends);
  HEARTS_BIND(class, HeartsNewGameDialog, start);
  HEARTS_CALLBACK(class, on_changed);
  HEARTS_CALLBACK(class, on_preset_chosen);
  HEARTS_CALLBACK(class, on_start);
  HEARTS_CALLBACK(class, on_friends);
}

static void hearts_new_game_dialog_init(HeartsNewGameDialog *self) {
  HeartsSetup setup = hearts_last_setup();
  self->filling = TRUE;
  gtk_widget_init_template(GTK_WIDGET(self));
  add_option_rows(self);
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
