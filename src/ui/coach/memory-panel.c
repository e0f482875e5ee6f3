#include "ui/coach/memory-panel.h"

#include "coach/memory.h"
#include "rules/names.h"
#include "ui/coach/words.h"
#include "ui/template.h"

struct _HeartsMemoryPanel {
  GtkGrid parent_instance;
  GtkLabel *out, *voids, *pass;
  char *words;
};

G_DEFINE_FINAL_TYPE(HeartsMemoryPanel, hearts_memory_panel, GTK_TYPE_GRID)

static const char *const symbols[HEARTS_N_SUITS] = {"♣", "♦", "♠", "♥"};

static char *list_out(HeartsCards out) {
  GString *text = g_string_new(NULL);
  for (int suit = 0; suit < HEARTS_N_SUITS; suit++) {
    g_autofree char *labels = hearts_cards_label(out & HEARTS_SUIT(suit));
    g_autoptr(GString) ranks = g_string_new(*labels ? labels : "–");
    g_string_replace(ranks, symbols[suit], "", 0);
    g_string_append_printf(text, "%s%s  %s", suit ? "\n" : "", symbols[suit], ranks->str);
  }
  return g_string_free(text, FALSE);
}

static char *list_voids(const HeartsMemory *memory, HeartsSeat own, HeartsNames names) {
  GString *text = g_string_new(NULL);
  for (int step = 1; step < HEARTS_N_SEATS; step++) {
    HeartsSeat seat = hearts_seat_after(HEARTS_ASSUMED_SHAPE, own, step);
    g_string_append_printf(text, "%s%s: %s", step > 1 ? "\n" : "", names[seat],
                           memory->voids[seat] ? "" : "–");
    for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
      g_string_append(text, memory->voids[seat] & (1 << suit) ? symbols[suit] : "");
  }
  return g_string_free(text, FALSE);
}

static char *describe_pass(const HeartsMemory *memory, HeartsNames names,
                           char *(*list)(HeartsCards)) {
  g_autofree char *kept = list(memory->kept);
  g_autofree char *played = list(memory->played);
  GString *text = g_string_new(NULL);
  if (memory->kept)
    /* Translators: a player's name, then the cards you passed that they have not played. */
    g_string_append_printf(text, _("%s still holds %s."), names[memory->receiver], kept);
  g_string_append(text, memory->kept && memory->played ? " " : "");
  if (memory->played)
    /* Translators: %s is one to three cards. */
    g_string_append_printf(text, _("Passed and since played: %s."), played);
  return g_string_free(text, FALSE);
}

void hearts_memory_panel_show(HeartsMemoryPanel *self, const HeartsView *view, HeartsNames names) {
  HeartsMemory memory = hearts_memory_of(view);
  hearts_label_take(self->out, list_out(memory.out));
  hearts_label_take(self->voids, list_voids(&memory, view->seat, names));
  hearts_label_take(self->pass, describe_pass(&memory, names, hearts_cards_label));
  gtk_widget_set_visible(GTK_WIDGET(self->pass), view->gave != 0);

  g_autofree char *out = hearts_words_cards(memory.out);
  g_autofree char *pass = describe_pass(&memory, names, hearts_words_cards);
  g_free(self->words);
  self->words = g_strdup_printf("%s: %s. %s %s: %s", _("Known voids"),
                                gtk_label_get_label(self->voids), pass, _("Still out"), out);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, self->words,
                                 -1);
}

const char *hearts_memory_panel_get_words(HeartsMemoryPanel *self) {
  return self->words;
}

static void hearts_memory_panel_finalize(GObject *object) {
  g_free(HEARTS_MEMORY_PANEL(object)->words);
  G_OBJECT_CLASS(hearts_memory_panel_parent_class)->finalize(object);
}

static void hearts_memory_panel_class_init(HeartsMemoryPanelClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_memory_panel_finalize;
  HEARTS_TEMPLATE(class, "coach/memory-panel.ui");
  HEARTS_BIND(class, HeartsMemoryPanel, out);
  HEARTS_BIND(class, HeartsMemoryPanel, voids);
  HEARTS_BIND(class, HeartsMemoryPanel, pass);
}

static void hearts_memory_panel_init(HeartsMemoryPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
