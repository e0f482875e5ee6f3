#include "ui/saves/saved-games-page.h"

#include "ui/saves/slot-card.h"
#include "ui/template.h"

struct _HeartsSavedGamesPage {
  AdwBin parent_instance;
  GtkFlowBox *cards;
  GtkLabel *folder;
};

G_DEFINE_FINAL_TYPE(HeartsSavedGamesPage, hearts_saved_games_page, ADW_TYPE_BIN)

GtkWidget *hearts_saved_games_page_new(const HeartsSlots *slots, const char *folder,
                                       const char *const *names) {
  HeartsSavedGamesPage *self = g_object_new(HEARTS_TYPE_SAVED_GAMES_PAGE, NULL);
  g_autofree char *shown = g_filename_display_name(folder);
  gtk_label_set_text(self->folder, shown);
  /* Only the buttons take the focus, so Tab does not also stop at each card. */
  for (int i = 0; i < HEARTS_N_SLOTS; i++) {
    GtkWidget *card = hearts_slot_card_new(hearts_slots_get(slots, i), names);
    gtk_flow_box_append(self->cards, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE,
                                                  "child", card, NULL));
  }
  return GTK_WIDGET(self);
}

static void hearts_saved_games_page_class_init(HeartsSavedGamesPageClass *class) {
  HEARTS_TEMPLATE(class, "saves/saved-games-page.ui");
  HEARTS_BIND(class, HeartsSavedGamesPage, cards);
  HEARTS_BIND(class, HeartsSavedGamesPage, folder);
}

static void hearts_saved_games_page_init(HeartsSavedGamesPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
