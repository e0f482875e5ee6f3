#include "ui/statistics/rating-card.h"

#include "coach/sentence.h"
#include "learn/course.h"
#include "rules/names.h"
#include "ui/coach/chart.h"
#include "ui/settings.h"
#include "ui/speech.h"
#include "ui/statistics/focus-bin.h"
#include "ui/statistics/ladder.h"
#include "ui/template.h"

struct _HeartsRatingCard {
  GtkBox parent_instance;
  GtkWidget *banner, *cards, *weakness;
  GtkLabel *figure, *title, *range, *trend, *tutor, *topic, *share, *lesson_title;
  GtkGrid *ladder;
  GtkProgressBar *progress;
  GtkActionable *lesson;
  HeartsChart *chart;
};

G_DEFINE_FINAL_TYPE(HeartsRatingCard, hearts_rating_card, GTK_TYPE_BOX)

static char *describe_range(const HeartsRating *rating) {
  g_autofree char *low = hearts_sentence_tenths(rating->estimate.low, FALSE);
  g_autofree char *high = hearts_sentence_tenths(rating->estimate.high, FALSE);
  /* Translators: %d is a count of hands, and each %s a level with one decimal. */
  return g_strdup_printf(ngettext("By your choices in %d hand, probably between %s and %s.",
                                  "By your choices in %d hands, probably between %s and %s.",
                                  rating->hands),
                         rating->hands, low, high);
}

static char *describe_trend(const HeartsRating *rating) {
  g_autofree char *change = hearts_sentence_tenths(ABS(rating->trend_change), FALSE);
  int hands = rating->trend_hands;
  switch (rating->trend) {
  case HEARTS_TREND_RISING:
    /* Translators: %s is a number of levels with one decimal. */
    return g_strdup_printf(ngettext("Rising: up %s in your latest %d hand.",
                                    "Rising: up %s in your latest %d hands.", hands),
                           change, hands);
  case HEARTS_TREND_FALLING:
    /* Translators: %s is a number of levels with one decimal. */
    return g_strdup_printf(ngettext("Falling: down %s in your latest %d hand.",
                                    "Falling: down %s in your latest %d hands.", hands),
                           change, hands);
  case HEARTS_TREND_STEADY:
    return g_strdup(_("Steady: no clear change lately."));
  default:
    return g_strdup(_("It is too early for a trend."));
  }
}

static void show_estimate(HeartsRatingCard *self, const HeartsRating *rating) {
  HeartsLevel level = hearts_level_nearest(rating->estimate.level);
  hearts_label_take(self->figure, hearts_sentence_tenths(rating->estimate.level, FALSE));
  /* Translators: %s is a computer player's strength, such as “Normal” or “Level 5”. */
  hearts_label_take(self->title, g_strdup_printf(_("You play like %s"), hearts_level_name(level)));
  hearts_label_take(self->range, describe_range(rating));
  hearts_label_take(self->trend, describe_trend(rating));
}

static void show_progress(HeartsRatingCard *self, const HeartsRating *rating) {
  gtk_label_set_label(self->figure, "");
  gtk_label_set_label(self->title, _("Which level do you play like?"));
  gtk_label_set_label(self->range,
                      _("Play about five hands of a match without help, and your rating appears. "
                        "It needs four players, each for themselves, and the usual points."));
  /* Translators: the player's choices that count so far, and how many a rating needs. */
  hearts_label_take(self->trend, g_strdup_printf(_("Choices so far: %d of %d"), rating->choices,
                                                 HEARTS_RATING_LEAST_CHOICES));
  gtk_progress_bar_set_fraction(self->progress,
                                (double)rating->choices / HEARTS_RATING_LEAST_CHOICES);
}

static void describe_banner(HeartsRatingCard *self) {
  GtkLabel *lines[] = {self->range, self->trend, self->tutor};
  g_autoptr(GString) words = g_string_new(gtk_label_get_label(self->figure));
  g_string_append(words, words->len ? "." : "");
  for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
    if (gtk_widget_get_visible(GTK_WIDGET(lines[i])))
      hearts_sentence_append(words, g_strdup(gtk_label_get_label(lines[i])));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->banner), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 gtk_label_get_label(self->title), -1);
  hearts_describe(self->banner, words->str);
}

static void show_weakness(HeartsRatingCard *self, const HeartsRating *rating) {
  const HeartsLesson *lesson =
      rating->weakness ? hearts_course_find_topic(hearts_topic_code(rating->weakness)) : NULL;
  gtk_widget_set_visible(self->weakness, lesson != NULL);
  if (!lesson)
    return;
  gtk_label_set_label(self->topic, hearts_topic_title(rating->weakness));
  /* Translators: it follows a topic, such as “Keep Your Low Cards”. */
  hearts_label_take(self->share,
                    g_strdup_printf(_("This accounts for %d%% of what your errors cost."),
                                    rating->weakness_percent));
  /* Translators: a button; %s is the title of a lesson. */
  hearts_label_take(self->lesson_title, g_strdup_printf(_("Lesson: %s"), lesson->title));
  gtk_actionable_set_action_target(self->lesson, "s", lesson->id);
  gtk_actionable_set_action_name(self->lesson, "win.lesson");
  g_autofree char *words =
      g_strdup_printf("%s: %s. %s", _("What Costs You Most"), gtk_label_get_label(self->topic),
                      gtk_label_get_label(self->share));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->lesson), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 gtk_label_get_label(self->lesson_title), -1);
  hearts_describe(GTK_WIDGET(self->lesson), words);
}

/* Until there is a trend, the line would show only how the first guesses settle. */
static void show_chart(HeartsRatingCard *self, const HeartsRating *rating) {
  gtk_widget_set_visible(GTK_WIDGET(self->chart), rating->trend != HEARTS_TREND_UNKNOWN);
  if (rating->trend == HEARTS_TREND_UNKNOWN)
    return;
  HeartsChartPoint points[HEARTS_RATING_MAX_POINTS];
  g_autoptr(GString) spoken = g_string_new(NULL);
  for (int i = 0; i < rating->n_points; i++) {
    points[i] = (HeartsChartPoint){rating->points[i].hand, rating->points[i].level / 10.0};
    g_autofree char *figure = hearts_sentence_tenths(rating->points[i].level, FALSE);
    g_string_append_printf(spoken, "%s%s", i ? "; " : "", figure);
  }
  hearts_chart_begin(self->chart, _("Your rating, hand by hand"), 1,
                     rating->points[rating->n_points - 1].hand);
  hearts_chart_add_line(self->chart, NULL, points, rating->n_points);
  hearts_describe(GTK_WIDGET(self->chart), spoken->str);
}

void hearts_rating_card_show(HeartsRatingCard *self, const HeartsRating *rating) {
  if (rating->known)
    show_estimate(self, rating);
  else
    show_progress(self, rating);
  gtk_widget_set_visible(GTK_WIDGET(self->figure), rating->known);
  gtk_widget_set_visible(GTK_WIDGET(self->progress), !rating->known);
  gtk_widget_set_visible(GTK_WIDGET(self->tutor),
                         g_settings_get_boolean(hearts_settings(), "tutor"));
  hearts_ladder_show(self->ladder, rating);
  describe_banner(self);
  show_weakness(self, rating);
  show_chart(self, rating);
  int n_cards =
      gtk_widget_get_visible(self->weakness) + gtk_widget_get_visible(GTK_WIDGET(self->chart));
  gtk_widget_set_visible(self->cards, n_cards > 0);
  gtk_flow_box_set_max_children_per_line(GTK_FLOW_BOX(self->cards), MAX(n_cards, 1));
}

static void hearts_rating_card_class_init(HeartsRatingCardClass *class) {
  g_type_ensure(HEARTS_TYPE_CHART);
  g_type_ensure(HEARTS_TYPE_FOCUS_BIN);
  HEARTS_TEMPLATE(class, "statistics/rating-card.ui");
  HEARTS_BIND(class, HeartsRatingCard, banner);
  HEARTS_BIND(class, HeartsRatingCard, cards);
  HEARTS_BIND(class, HeartsRatingCard, weakness);
  HEARTS_BIND(class, HeartsRatingCard, figure);
  HEARTS_BIND(class, HeartsRatingCard, title);
  HEARTS_BIND(class, HeartsRatingCard, range);
  HEARTS_BIND(class, HeartsRatingCard, trend);
  HEARTS_BIND(class, HeartsRatingCard, tutor);
  HEARTS_BIND(class, HeartsRatingCard, topic);
  HEARTS_BIND(class, HeartsRatingCard, share);
  HEARTS_BIND(class, HeartsRatingCard, lesson_title);
  HEARTS_BIND(class, HeartsRatingCard, ladder);
  HEARTS_BIND(class, HeartsRatingCard, progress);
  HEARTS_BIND(class, HeartsRatingCard, lesson);
  HEARTS_BIND(class, HeartsRatingCard, chart);
}

static void hearts_rating_card_init(HeartsRatingCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  hearts_ladder_add(self->ladder);
}
