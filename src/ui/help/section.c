#include "ui/help/section.h"

#include "ui/card-row.h"
#include "ui/help/example.h"
#include "ui/help/key.h"
#include "ui/help/properties.h"
#include "ui/help/rule-text.h"
#include "ui/speech.h"
#include "ui/template.h"

enum {
  PROP_TITLE = 1,
  PROP_TEXT,
  PROP_OPTIONS,
  PROP_LESSON
};

struct _HeartsHelpSection {
  GtkWidget parent_instance;
  GtkLabel *title;
  GtkBox *text, *rules, *sentences;
  char *options;
  GtkWidget *lesson;
};

G_DEFINE_FINAL_TYPE(HeartsHelpSection, hearts_help_section, GTK_TYPE_WIDGET)

static void set_paragraphs(GtkBox *box, const char *markup) {
  for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(box)));)
    gtk_box_remove(box, old);
  g_auto(GStrv) lines = g_strsplit(markup, "\n", -1);
  for (char **line = lines; *line; line++)
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", *line, "use-markup", TRUE, "wrap",
                                     TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL));
  gtk_widget_set_visible(GTK_WIDGET(box), *lines != NULL);
}

/* NULL for a widget that has no words but those of its children. */
static char *words_of(GtkWidget *widget) {
  if (GTK_IS_LABEL(widget))
    return g_strdup(gtk_label_get_text(GTK_LABEL(widget)));
  if (HEARTS_IS_CARD_ROW(widget))
    return hearts_card_row_describe(HEARTS_CARD_ROW(widget));
  return HEARTS_IS_HELP_KEY(widget) ? hearts_help_key_describe(HEARTS_HELP_KEY(widget)) : NULL;
}

/* Adds the words of `widget` and of the siblings after it, with a stop after each. */
static void gather_words(GtkWidget *widget, GString *all) {
  for (; widget; widget = gtk_widget_get_next_sibling(widget)) {
    if (!gtk_widget_get_visible(widget) || GTK_IS_BUTTON(widget))
      continue;
    g_autofree char *words = words_of(widget);
    if (!words)
      gather_words(gtk_widget_get_first_child(widget), all);
    else if (*words)
      g_string_append_printf(all, "%s%s ", words,
                             strchr(".!?", words[strlen(words) - 1]) ? "" : ".");
  }
}

static void state_rules(HeartsHelpSection *self, const HeartsSetup *setup) {
  g_autofree char *text = hearts_rule_text_for(setup, self->options);
  g_autofree char *markup = g_markup_escape_text(text, -1);
  set_paragraphs(self->sentences, markup);
  gtk_widget_set_visible(GTK_WIDGET(self->rules), *text != '\0');
}

void hearts_help_section_update(HeartsHelpSection *self, const HeartsSetup *setup) {
  if (self->options)
    state_rules(self, setup);
  for (GtkWidget *child = GTK_WIDGET(self->rules); (child = gtk_widget_get_next_sibling(child));)
    if (HEARTS_IS_HELP_EXAMPLE(child))
      hearts_help_example_show(HEARTS_HELP_EXAMPLE(child), hearts_rules_shape(&setup->rules));
  gtk_widget_insert_before(self->lesson, GTK_WIDGET(self), NULL);
  g_autoptr(GString) words = g_string_new(NULL);
  gather_words(GTK_WIDGET(self->text), words);
  hearts_describe(GTK_WIDGET(self), words->str);
}

static void hearts_help_section_set_property(GObject *object, guint id, const GValue *value,
                                             GParamSpec *spec) {
  HeartsHelpSection *self = HEARTS_HELP_SECTION(object);
  const char *text = g_value_get_string(value);
  if (id == PROP_TITLE) {
    gtk_label_set_label(self->title, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    hearts_describe(self->lesson, text);
  } else if (id == PROP_TEXT) {
    set_paragraphs(self->text, text);
  } else if (id == PROP_LESSON) {
    g_object_set(self->lesson, "action-target", g_variant_new_string(text), "action-name",
                 "win.lesson", "visible", TRUE, NULL);
  } else {
    g_free(self->options);
    self->options = g_strdup(text);
  }
}

static void hearts_help_section_dispose(GObject *object) {
  g_clear_pointer(&HEARTS_HELP_SECTION(object)->options, g_free);
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(hearts_help_section_parent_class)->dispose(object);
}

static void hearts_help_section_class_init(HeartsHelpSectionClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->set_property = hearts_help_section_set_property;
  G_OBJECT_CLASS(class)->dispose = hearts_help_section_dispose;
  hearts_install_texts(class, (const char *const[]){"title", "text", "options", "lesson", NULL});
  gtk_widget_class_set_css_name(widget_class, "helpsection");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  HEARTS_TEMPLATE(class, "help/section.ui");
  HEARTS_BIND(class, HeartsHelpSection, title);
  HEARTS_BIND(class, HeartsHelpSection, text);
  HEARTS_BIND(class, HeartsHelpSection, rules);
  HEARTS_BIND(class, HeartsHelpSection, sentences);
  HEARTS_BIND(class, HeartsHelpSection, lesson);
}

static void hearts_help_section_init(HeartsHelpSection *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
