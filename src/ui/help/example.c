#include "ui/help/example.h"

#include "rules/names.h"
#include "ui/card-row.h"
#include "ui/help/properties.h"
#include "ui/template.h"

enum {
  PROP_TRICK = 1,
  PROP_CARDS,
  PROP_CAPTIONS,
  PROP_HAND,
  PROP_STARRED,
  PROP_SHADED,
  PROP_REMARK
};

struct _HeartsHelpExample {
  GtkBox parent_instance;
  GtkWidget *cards, *hand, *remark;
};

G_DEFINE_FINAL_TYPE(HeartsHelpExample, hearts_help_example, GTK_TYPE_BOX)

/* Names the players and crowns the card that is winning. */
static void show_trick(HeartsHelpExample *self, const char *codes) {
  HeartsCard cards[HEARTS_MAX_SEATS];
  int count = hearts_card_list_parse(codes, cards, HEARTS_N_SEATS, NULL);
  g_return_if_fail(count > 0);
  HeartsSeat leader =
      hearts_seat_after(HEARTS_ASSUMED_SHAPE, HEARTS_SOUTH, -MIN(count, HEARTS_N_SEATS - 1));
  HeartsTricks tricks = hearts_tricks_begin(HEARTS_ASSUMED_SHAPE, leader);
  const char *names[HEARTS_N_SEATS + 1] = {NULL};
  for (int i = 0; i < count; i++) {
    names[i] = tricks.turn == HEARTS_SOUTH ? _("You")
                                           : hearts_seat_name(HEARTS_ASSUMED_SHAPE, tricks.turn);
    hearts_tricks_play(&tricks, cards[i]);
  }
  g_autofree char *captions = g_strjoinv("|", (char **)names);
  g_object_set(self->cards, "cards", codes, "captions", captions, "crowned",
               hearts_card_code(tricks.winning), "visible", TRUE, NULL);
}

static void hearts_help_example_set_property(GObject *object, guint id, const GValue *value,
                                             GParamSpec *spec) {
  HeartsHelpExample *self = HEARTS_HELP_EXAMPLE(object);
  const char *text = g_value_get_string(value);
  if (id == PROP_TRICK)
    show_trick(self, text);
  else if (id == PROP_CARDS || id == PROP_CAPTIONS)
    g_object_set(self->cards, spec->name, text, "visible", TRUE, NULL);
  else if (id == PROP_REMARK)
    g_object_set(self->remark, "label", text, "visible", TRUE, NULL);
  else
    g_object_set(self->hand, id == PROP_HAND ? "cards" : spec->name, text, "visible", TRUE, NULL);
}

static void hearts_help_example_class_init(HeartsHelpExampleClass *class) {
  G_OBJECT_CLASS(class)->set_property = hearts_help_example_set_property;
  hearts_install_texts(class, (const char *const[]){"trick", "cards", "captions", "hand", "starred",
                                                    "shaded", "remark", NULL});
  g_type_ensure(HEARTS_TYPE_CARD_ROW);
  HEARTS_TEMPLATE(class, "help/example.ui");
  HEARTS_BIND(class, HeartsHelpExample, cards);
  HEARTS_BIND(class, HeartsHelpExample, hand);
  HEARTS_BIND(class, HeartsHelpExample, remark);
}

static void hearts_help_example_init(HeartsHelpExample *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
