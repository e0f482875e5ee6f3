#include "ui/coach/memory-panel.h"

#include "coach/memory.h"
#include "coach/sentence.h"
#include "rules/names.h"
#include "ui/coach/words.h"
#include "ui/template.h"

struct _HeartsMemoryPanel {
  GtkBox parent_instance;
  GtkGrid *out;
  GtkLabel *ranks[HEARTS_N_CARDS];
  GtkLabel *voids, *pass, *left_out;
  char *words;
};

G_DEFINE_FINAL_TYPE(HeartsMemoryPanel, hearts_memory_panel, GTK_TYPE_BOX)

static const char *const symbols[HEARTS_N_SUITS] = {"♣", "♦", "♠", "♥"};

/* Each card keeps its place, as a dot once it is no longer out. */
static void show_out(HeartsMemoryPanel *self, const HeartsMemory *memory) {
  HEARTS_FOR_EACH_CARD (card, HEARTS_DECK) {
    const char *label = hearts_card_label(card);
    g_autofree char *rank =
        g_strndup(label, strlen(label) - strlen(symbols[hearts_card_suit(card)]));
    gboolean out = hearts_cards_has(memory->out, card);
    gtk_label_set_text(self->ranks[card], out                                        ? rank
                                          : hearts_cards_has(memory->left_out, card) ? ""
                                                                                     : "·");
    hearts_widget_set_class(self->ranks[card], "gone", !out);
  }
}

/* "Marta ♣♦, Otto ♠", or "" if no void is known. */
static char *list_voids(const HeartsMemory *memory, const HeartsView *view, HeartsNames names) {
  const HeartsShape *shape = hearts_view_shape(view);
  GString *text = g_string_new(NULL);
  for (int step = 1; step < shape->n_seats; step++) {
    HeartsSeat seat = hearts_seat_after(shape, view->seat, step);
    if (memory->voids[seat])
      g_string_append_printf(text, "%s%s\u00a0", text->len ? ", " : "", names[seat]);
    for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
      g_string_append(text, memory->voids[seat] & (1 << suit) ? symbols[suit] : "");
  }
  return g_string_free(text, FALSE);
}

static char *describe_voids(const HeartsMemory *memory, const HeartsView *view, HeartsNames names) {
  g_autofree char *list = list_voids(memory, view, names);
  /* Translators: %s lists players, each with the suits that they are known to have none of. */
  return *list ? g_strdup_printf(_("Known voids: %s."), list) : g_strdup("");
}

static char *describe_left_out(const HeartsMemory *memory, char *(*list)(HeartsCards)) {
  g_autofree char *cards = list(memory->left_out);
  /* Translators: %s is one to four cards. */
  return memory->left_out ? g_strdup_printf(_("Not in this deck: %s."), cards) : g_strdup("");
}

/* Takes `text`. */
static void show_note(GtkLabel *label, char *text) {
  gtk_widget_set_visible(GTK_WIDGET(label), *text != '\0');
  hearts_label_take(label, text);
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
  show_out(self, &memory);
  show_note(self->voids, describe_voids(&memory, view, names));
  show_note(self->pass, describe_pass(&memory, names, hearts_cards_label));
  show_note(self->left_out, describe_left_out(&memory, hearts_cards_label));

  g_autofree char *out = hearts_words_cards(memory.out);
  GString *words = g_string_new(gtk_label_get_text(self->voids));
  hearts_sentence_append(words, describe_pass(&memory, names, hearts_words_cards));
  hearts_sentence_append(words, describe_left_out(&memory, hearts_words_cards));
  hearts_sentence_append(words, g_strdup_printf("%s: %s", _("Still out"), out));
  g_free(self->words);
  self->words = g_string_free(words, FALSE);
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
  HEARTS_BIND(class, HeartsMemoryPanel, left_out);
}

static void hearts_memory_panel_init(HeartsMemoryPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int suit = 0; suit < HEARTS_N_SUITS; suit++) {
    GtkLabel *symbol = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL);
    hearts_label_take_cards(symbol, g_strdup(symbols[suit]));
    gtk_grid_attach(self->out, GTK_WIDGET(symbol), 0, suit, 1, 1);
  }
  HEARTS_FOR_EACH_CARD (card, HEARTS_DECK) {
    self->ranks[card] =
        g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"rank", NULL}, NULL);
    gtk_grid_attach(self->out, GTK_WIDGET(self->ranks[card]), 1 + hearts_card_rank(card),
                    hearts_card_suit(card), 1, 1);
  }
}
