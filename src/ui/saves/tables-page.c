#include "ui/saves/tables-page.h"

#include "ui/saves/slot-card.h"
#include "ui/template.h"

struct _HeartsTablesPage {
  AdwBin parent_instance;
  GtkFlowBox *cards;
  GtkLabel *folder;
};

G_DEFINE_FINAL_TYPE(HeartsTablesPage, hearts_tables_page, ADW_TYPE_BIN)

GtkWidget *hearts_tables_page_new(const char *folder) {
  HeartsTablesPage *self = g_object_new(HEARTS_TYPE_TABLES_PAGE, NULL);
  g_autofree char *shown = g_filename_display_name(folder);
  gtk_label_set_text(self->folder, shown);
  return GTK_WIDGET(self);
}

void hearts_tables_page_show(HeartsTablesPage *self, const HeartsSlots *slots,
                             const char *const *names) {
  for (int i = 0; i < HEARTS_N_SLOTS; i++) {
    GtkWidget *card = gtk_flow_box_child_get_child(gtk_flow_box_get_child_at_index(self->cards, i));
    hearts_slot_card_show(HEARTS_SLOT_CARD(card), &slots->slots[i], names);
  }
}

static void hearts_tables_page_class_init(HeartsTablesPageClass *class) {
  HEARTS_TEMPLATE(class, "saves/tables-page.ui");
  HEARTS_BIND(class, HeartsTablesPage, cards);
  HEARTS_BIND(class, HeartsTablesPage, folder);
}

static void hearts_tables_page_init(HeartsTablesPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* Only the buttons take the focus, so Tab does not also stop at each card. */
  for (int i = 0; i < HEARTS_N_SLOTS; i++)
    gtk_flow_box_append(self->cards, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE,
                                                  "child", hearts_slot_card_new(i), NULL));
}
