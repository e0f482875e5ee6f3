#include "ui/saves/slot-card.h"

#include "rules/names.h"
#include "rules/options.h"
#include "ui/coach/standings.h"
#include "ui/template.h"

enum {
  TITLE_CHARACTERS = 100
};

struct _HeartsSlotCard {
  AdwBin parent_instance;
  GtkLabel *title;
  GtkLabel *date;
  GtkLabel *progress;
  AdwBin *scores;
  GtkMenuButton *more;
  GtkButton *button;
  GStrv names;
};

G_DEFINE_FINAL_TYPE(HeartsSlotCard, hearts_slot_card, ADW_TYPE_BIN)

char *hearts_slot_title(HeartsSlot *slot) {
  const HeartsSave *save = hearts_slot_get_save(slot);
  if (!save || !*save->name)
    /* Translators: a place for a saved game that has no name; %d is from 1 to 6. */
    return g_strdup_printf(_("Slot %d"), hearts_slot_get_index(slot) + 1);
  const char *name = save->name;
  char *title = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), TITLE_CHARACTERS));
  return g_strdelimit(title, "\n\r\t", ' ');
}

char *hearts_save_date(const HeartsSave *save) {
  g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(save->time / G_USEC_PER_SEC);
  /* Translators: when a game was saved, in the notation of strftime: “31 Jan 2026, 18:30”. */
  return save->time && date ? g_date_time_format(date, _("%-d %b %Y, %H:%M")) : g_strdup("");
}

/* The line under the title: the date, or the name of a file that cannot be used. */
static char *describe_state(HeartsSlot *slot) {
  const HeartsSave *save = hearts_slot_get_save(slot);
  if (hearts_slot_is_busy(slot))
    return g_strdup(_("Saving…"));
  if (!hearts_slot_get_error(slot))
    return save ? hearts_save_date(save) : g_strdup(_("Empty"));
  g_autofree char *file =
      g_filename_display_basename(hearts_save_file_get_path(hearts_slot_get_file(slot)));
  if (hearts_store_error_is(hearts_slot_get_error(slot), HEARTS_STORE_ERROR_DAMAGED))
    return g_strjoin(" · ", _("Damaged Save"), file, NULL);
  return g_steal_pointer(&file);
}

/* A practice hand keeps its preset's name, whatever it has for the options that only a match uses.
 */
static HeartsPreset preset_of(const HeartsSetup *setup) {
  for (HeartsPreset preset = 0; setup->practice && preset < HEARTS_PRESET_CUSTOM; preset++) {
    HeartsRules rules = setup->rules, named = hearts_rules_for_preset(preset);
    for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++)
      if (option->match_only)
        hearts_option_set(option, &rules, hearts_option_get(option, &named));
    if (hearts_rules_preset(&rules) == preset)
      return preset;
  }
  return hearts_rules_preset(&setup->rules);
}

char *hearts_save_table(const HeartsSave *save) {
  const HeartsSetup *setup = hearts_record_get_setup(save->record);
  g_autofree char *strength = hearts_lineup_name(setup->lineup);
  return g_strjoin(" · ", hearts_preset_name(preset_of(setup)), strength, NULL);
}

static char *describe_progress(const HeartsSave *save) {
  g_autofree char *hand = g_strdup_printf(_("Hand %d"), hearts_record_get_n_hands(save->record));
  g_autofree char *table = hearts_save_table(save);
  const char *stage = hearts_record_get_winners(save->record) ? _("Final Scores") : hand;
  return g_strjoin(" · ",
                   hearts_kind_of(save->record) == HEARTS_KIND_PRACTICE ? _("Practice") : stage,
                   table, NULL);
}

static void show_scores(HeartsSlotCard *self, const HeartsRecord *record) {
  int totals[HEARTS_MAX_SEATS];
  hearts_record_get_totals(record, totals);
  HeartsStandings standings = {&hearts_record_get_setup(record)->rules, totals,
                               (HeartsNames)self->names, .portrait_size = 30};
  adw_bin_set_child(self->scores, hearts_standings_new(&standings));
}

static void show_text(HeartsSlotCard *self, GParamSpec *spec, HeartsSlot *slot) {
  const HeartsSave *save = hearts_slot_get_save(slot);
  const GError *error = hearts_slot_get_error(slot);
  g_autofree char *title = hearts_slot_title(slot);
  g_autofree char *date = describe_state(slot);
  g_autofree char *progress =
      save ? describe_progress(save) : g_strdup(error ? error->message : "");
  gtk_label_set_text(self->title, title);
  gtk_label_set_text(self->date, date);
  gtk_label_set_text(self->progress, progress);
  gtk_widget_set_visible(GTK_WIDGET(self->progress), *progress != '\0');
  hearts_widget_set_class(self->progress, "error", error != NULL);

  /* Six buttons have the same few labels, so each says which slot it belongs to. */
  g_autofree char *description = g_strjoin("\n", title, date, progress, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
}

static void set_button(HeartsSlotCard *self, const char *label, const char *action) {
  gtk_button_set_label(self->button, label);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->button), action);
}

static void show_contents(HeartsSlotCard *self, GParamSpec *spec, HeartsSlot *slot) {
  const HeartsSave *save = hearts_slot_get_save(slot);
  const GError *error = hearts_slot_get_error(slot);
  gboolean damaged = hearts_store_error_is(error, HEARTS_STORE_ERROR_DAMAGED);
  show_text(self, spec, slot);
  if (save) {
    show_scores(self, save->record);
    set_button(self, _("Load"), "tables.load");
  } else if (damaged) {
    set_button(self, _("Delete…"), "tables.delete");
  } else {
    set_button(self, _("Save Here…"), "tables.save");
  }
  gtk_widget_set_visible(GTK_WIDGET(self->button), damaged || !error);
  gtk_widget_set_visible(GTK_WIDGET(self->scores), save != NULL);
  if (!save && gtk_widget_get_focus_child(GTK_WIDGET(self->more)))
    gtk_widget_grab_focus(GTK_WIDGET(self->button));
  gtk_widget_set_visible(GTK_WIDGET(self->more), save != NULL);
}

static GMenuModel *menu_new(int index) {
  const char *items[][2] = {{_("Save Here…"), "tables.save"},
                            {_("Rename…"), "tables.rename"},
                            {_("Export…"), "tables.export"},
                            {_("Delete…"), "tables.delete"}};
  GMenu *menu = g_menu_new();
  for (size_t i = 0; i < G_N_ELEMENTS(items); i++) {
    g_autofree char *action = g_strdup_printf("%s(%d)", items[i][1], index);
    g_menu_append(menu, items[i][0], action);
  }
  return G_MENU_MODEL(menu);
}

GtkWidget *hearts_slot_card_new(HeartsSlot *slot, const char *const *names) {
  HeartsSlotCard *self = g_object_new(HEARTS_TYPE_SLOT_CARD, NULL);
  g_autoptr(GMenuModel) menu = menu_new(hearts_slot_get_index(slot));
  gtk_menu_button_set_menu_model(self->more, menu);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->button), "i", hearts_slot_get_index(slot));
  self->names = g_strdupv((GStrv)names);
  g_object_connect(slot, "swapped-object-signal::notify::save", show_contents, self,
                   "swapped-object-signal::notify::error", show_contents, self,
                   "swapped-object-signal::notify::busy", show_text, self, NULL);
  show_contents(self, NULL, slot);
  return GTK_WIDGET(self);
}

static void hearts_slot_card_finalize(GObject *object) {
  g_strfreev(HEARTS_SLOT_CARD(object)->names);
  G_OBJECT_CLASS(hearts_slot_card_parent_class)->finalize(object);
}

static void hearts_slot_card_class_init(HeartsSlotCardClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_slot_card_finalize;
  HEARTS_TEMPLATE(class, "saves/slot-card.ui");
  HEARTS_BIND(class, HeartsSlotCard, title);
  HEARTS_BIND(class, HeartsSlotCard, date);
  HEARTS_BIND(class, HeartsSlotCard, progress);
  HEARTS_BIND(class, HeartsSlotCard, scores);
  HEARTS_BIND(class, HeartsSlotCard, more);
  HEARTS_BIND(class, HeartsSlotCard, button);
}

static void hearts_slot_card_init(HeartsSlotCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
