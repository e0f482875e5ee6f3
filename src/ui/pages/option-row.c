#include "ui/pages/option-row.h"

#include "ui/pages/rules-choice.h"
#include "ui/template.h"

enum {
  MAX_CHOICES = 8
};

/* The values that a list offers, in its order. */
typedef struct {
  int count;
  int values[MAX_CHOICES];
} Choices;

struct HeartsOptionRow {
  const HeartsRuleOption *option;
  HeartsOptionFunc chosen;
  gpointer owner;
  GtkWidget *row;
  GtkWidget *control;   /* a switch, a spin button, or the row itself if that is a list */
  const char *property; /* of `control`, which holds the value or its place in the list */
  Choices choices;
  gboolean filling; /* the program is setting the control, not the player */
};

static void on_control_changed(HeartsOptionRow *self) {
  GValue held = G_VALUE_INIT;
  if (self->filling)
    return;
  g_object_get_property(G_OBJECT(self->control), self->property, g_value_init(&held, G_TYPE_INT));
  int value = g_value_get_int(&held);
  self->chosen(self->owner, self->option,
               self->option->labels ? self->choices.values[value] : value);
}

/* Values that are numbers go from low to high. Words all count as 0, and keep their order. */
static int by_number(gconstpointer one, gconstpointer other, gpointer words) {
  const char *const *values = words;
  return g_ascii_strtoll(values[*(const int *)one], NULL, 10) -
         g_ascii_strtoll(values[*(const int *)other], NULL, 10);
}

static void set_choices(HeartsOptionRow *self, const Choices *choices) {
  if (memcmp(choices, &self->choices, sizeof *choices) == 0)
    return;
  self->choices = *choices;
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  for (int i = 0; i < choices->count; i++)
    gtk_string_list_append(labels, _(self->option->labels[choices->values[i]]));
  adw_combo_row_set_model(ADW_COMBO_ROW(self->row), G_LIST_MODEL(labels));
}

static void show_list(HeartsOptionRow *self, const HeartsRules *rules, GError **refusal) {
  const HeartsRuleOption *option = self->option;
  Choices choices = {0};
  for (int value = 0; option->labels[value] && choices.count < MAX_CHOICES; value++)
    if (hearts_rules_can_choose(rules, option, value, *refusal ? NULL : refusal))
      choices.values[choices.count++] = value;
  g_qsort_with_data(choices.values, choices.count, sizeof(int), by_number,
                    (gpointer)option->values);
  set_choices(self, &choices);
  for (int i = 0; i < choices.count; i++)
    if (choices.values[i] == hearts_option_get(option, rules))
      adw_combo_row_set_selected(ADW_COMBO_ROW(self->row), i);
}

static void show_switch(HeartsOptionRow *self, const HeartsRules *rules, GError **refusal) {
  gtk_switch_set_active(GTK_SWITCH(self->control), hearts_option_get(self->option, rules));
  gtk_widget_set_sensitive(self->control,
                           hearts_rules_can_choose(rules, self->option, TRUE, refusal));
}

void hearts_option_row_show(HeartsOptionRow *self, const HeartsRules *rules) {
  g_autoptr(GError) refusal = NULL;
  self->filling = TRUE;
  if (self->option->labels)
    show_list(self, rules, &refusal);
  else if (self->option->values)
    show_switch(self, rules, &refusal);
  else
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->control),
                              hearts_option_get(self->option, rules));
  self->filling = FALSE;
  g_autofree char *explanation = hearts_option_explain(self->option, rules);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->row), refusal ? refusal->message : explanation);
}

static void build_list(HeartsOptionRow *self) {
  self->row = self->control = adw_combo_row_new();
  self->property = "selected";
}

static void build_switch(HeartsOptionRow *self) {
  self->row = adw_action_row_new();
  self->control = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  self->property = "active";
  adw_action_row_add_suffix(ADW_ACTION_ROW(self->row), self->control);
  adw_action_row_set_activatable_widget(ADW_ACTION_ROW(self->row), self->control);
}

/* Its buttons step by the least value: 25, 50, 75… */
static void build_number(HeartsOptionRow *self) {
  int step = MAX(self->option->least, 1);
  self->row = adw_action_row_new();
  self->control = gtk_spin_button_new_with_range(self->option->least, self->option->most, step);
  self->property = "value";
  gtk_spin_button_set_increments(GTK_SPIN_BUTTON(self->control), step, 2 * step);
  gtk_widget_set_valign(self->control, GTK_ALIGN_CENTER);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(self->option->title), -1);
  adw_action_row_add_suffix(ADW_ACTION_ROW(self->row), self->control);
}

HeartsOptionRow *hearts_option_row_new(const HeartsRuleOption *option, HeartsOptionFunc chosen,
                                       gpointer owner) {
  HeartsOptionRow *self = g_memdup2(&(HeartsOptionRow){option, chosen, owner}, sizeof *self);
  if (option->labels)
    build_list(self);
  else if (option->values)
    build_switch(self);
  else
    build_number(self);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->row), _(option->title));
  GTK_BUILDABLE_GET_IFACE(self->control)->set_id(GTK_BUILDABLE(self->control), option->key);
  g_autofree char *signal = g_strconcat("notify::", self->property, NULL);
  g_signal_connect_swapped(self->control, signal, G_CALLBACK(on_control_changed), self);
  return self;
}

GtkWidget *hearts_option_row_get_widget(HeartsOptionRow *self) {
  return self->row;
}

const HeartsRuleOption *hearts_option_row_get_option(HeartsOptionRow *self) {
  return self->option;
}

void hearts_option_row_commit(HeartsOptionRow *self) {
  if (GTK_IS_SPIN_BUTTON(self->control))
    gtk_spin_button_update(GTK_SPIN_BUTTON(self->control));
}
