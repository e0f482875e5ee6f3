#include "ui/help/example.h"

#include "rules/names.h"
#include "ui/card-row.h"
#include "ui/help/properties.h"
#include "ui/template.h"
#include "ui/words.h"

enum {
  PROP_TRICK = 1,
  PROP_CARDS,
  PROP_COSTLY,
  PROP_PRICED,
  PROP_HAND,
  PROP_STARRED,
  PROP_SHADED,
  PROP_REMARK
};

typedef struct {
  HeartsCard cards[HEARTS_N_CARDS];
  int count;
} CardList;

struct _HeartsHelpExample {
  GtkBox parent_instance;
  GtkWidget *cards, *hand, *remark;
  CardList played, held;
  guint kind; /* the property that gave `played` */
};

G_DEFINE_FINAL_TYPE(HeartsHelpExample, hearts_help_example, GTK_TYPE_BOX)

static void show_list(GtkWidget *row, const CardList *list) {
  g_autoptr(GString) codes = g_string_new(NULL);
  for (int i = 0; i < list->count; i++)
    g_string_append_printf(codes, "%s%s", i ? "," : "", hearts_card_code(list->cards[i]));
  g_object_set(row, "cards", codes->str, "visible", TRUE, NULL);
}

static void append_cards(CardList *list, HeartsCards cards) {
  HEARTS_FOR_EACH_CARD (card, cards)
    list->cards[list->count++] = card;
}

/* Words like “Northwest” would not fit under the cards of a larger table. */
static const char *caption_of(const HeartsShape *shape, HeartsSeat seat) {
  if (seat == HEARTS_SOUTH)
    return _("You");
  return shape->n_seats > HEARTS_STANDARD_SHAPE->n_seats ? hearts_words_regular(seat)
                                                         : hearts_seat_name(shape, seat);
}

/* Names the players and crowns the card that is winning. */
static void show_trick(HeartsHelpExample *self, const HeartsShape *shape) {
  CardList trick = self->played;
  trick.count = MIN(trick.count, shape->n_seats - (self->held.count > 0));
  if (trick.cards[0] == HEARTS_STANDARD_SHAPE->opening_card)
    trick.cards[0] = shape->opening_card;
  HeartsSeat leader = hearts_seat_after(shape, HEARTS_SOUTH, -MIN(trick.count, shape->n_seats - 1));
  HeartsTricks tricks = hearts_tricks_begin(shape, leader);
  const char *names[HEARTS_MAX_SEATS + 1] = {NULL};
  for (int i = 0; i < trick.count; i++) {
    names[i] = caption_of(shape, tricks.turn);
    hearts_tricks_play(&tricks, trick.cards[i]);
  }
  g_autofree char *captions = g_strjoinv("|", (char **)names);
  show_list(self->cards, &trick);
  g_object_set(self->cards, "captions", captions, "crowned", hearts_card_code(tricks.winning),
               NULL);
}

static void show_prices(HeartsHelpExample *self, const CardList *list, const HeartsShape *shape) {
  g_autoptr(GString) captions = g_string_new(NULL);
  int sum = 0;
  for (int i = 0; i < list->count; i++) {
    g_autofree char *points = hearts_words_number(shape->points[list->cards[i]]);
    g_string_append_printf(captions, "%s%s", i ? "|" : "", points);
    sum += shape->points[list->cards[i]];
  }
  g_autofree char *remark = g_strdup_printf(ngettext("These cards would cost you %d point.",
                                                     "These cards would cost you %d points.", sum),
                                            sum);
  g_object_set(self->cards, "captions", captions->str, NULL);
  g_object_set(self->remark, "label", remark, "visible", TRUE, NULL);
}

static void show_cards(HeartsHelpExample *self, const HeartsShape *shape) {
  CardList list = self->played;
  if (self->kind != PROP_CARDS)
    append_cards(&list, shape->penalty_cards & ~HEARTS_SUIT(HEARTS_HEARTS));
  if (self->kind == PROP_PRICED) {
    append_cards(&list, shape->bonus_cards);
    show_prices(self, &list, shape);
  }
  show_list(self->cards, &list);
}

static void show_hand(HeartsHelpExample *self, const HeartsShape *shape) {
  HeartsCards hand = 0;
  CardList sorted = {0};
  for (int i = 0; i < MIN(self->held.count, shape->hand_size); i++)
    hand |= HEARTS_CARD(self->held.cards[i]);
  append_cards(&sorted, hand);
  show_list(self->hand, &sorted);
}

void hearts_help_example_show(HeartsHelpExample *self, const HeartsShape *shape) {
  if (self->kind == PROP_TRICK)
    show_trick(self, shape);
  else if (self->kind)
    show_cards(self, shape);
  if (self->held.count)
    show_hand(self, shape);
}

static void parse_list(const char *codes, CardList *list) {
  list->count = hearts_card_list_parse(codes, list->cards, HEARTS_N_CARDS, NULL);
  g_return_if_fail(list->count > 0);
}

static void hearts_help_example_set_property(GObject *object, guint id, const GValue *value,
                                             GParamSpec *spec) {
  HeartsHelpExample *self = HEARTS_HELP_EXAMPLE(object);
  const char *text = g_value_get_string(value);
  if (id < PROP_HAND) {
    self->kind = id;
    parse_list(text, &self->played);
  } else if (id == PROP_HAND) {
    parse_list(text, &self->held);
  } else if (id == PROP_REMARK) {
    g_object_set(self->remark, "label", text, "visible", TRUE, NULL);
  } else {
    g_object_set(self->hand, spec->name, text, NULL);
  }
}

static void hearts_help_example_class_init(HeartsHelpExampleClass *class) {
  G_OBJECT_CLASS(class)->set_property = hearts_help_example_set_property;
  hearts_install_texts(class, (const char *const[]){"trick", "cards", "costly", "priced", "hand",
                                                    "starred", "shaded", "remark", NULL});
  g_type_ensure(HEARTS_TYPE_CARD_ROW);
  HEARTS_TEMPLATE(class, "help/example.ui");
  HEARTS_BIND(class, HeartsHelpExample, cards);
  HEARTS_BIND(class, HeartsHelpExample, hand);
  HEARTS_BIND(class, HeartsHelpExample, remark);
}

static void hearts_help_example_init(HeartsHelpExample *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
