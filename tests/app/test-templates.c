/* Every GtkBuilder file names only classes, properties and signals that exist. gtk4-builder-tool
 * cannot check this, since it does not know the game's own widgets. */
#include "config.h"

#include "app/window-support.h"

typedef struct {
  GtkBuilder *builder;
  GSList *classes; /* of the open objects, innermost first */
  int n_objects;
} Reader;

static const char *attribute(const char **names, const char **values, const char *wanted) {
  for (; *names; names++, values++)
    if (g_str_equal(*names, wanted))
      return *values;
  return "";
}

static gboolean is_object(const char *element) {
  return g_str_equal(element, "object") || g_str_equal(element, "template");
}

static gboolean open_object(Reader *reader, const char *name) {
  GType type = gtk_builder_get_type_from_name(reader->builder, name);
  if (type)
    reader->classes = g_slist_prepend(reader->classes, g_type_class_ref(type));
  reader->n_objects++;
  return type != G_TYPE_INVALID;
}

static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, gpointer data, GError **error) {
  Reader *reader = data;
  const GSList *parents = g_markup_parse_context_get_element_stack(context)->next;
  const char *name = attribute(names, values, is_object(element) ? "class" : "name");
  gboolean in_object = parents && is_object(parents->data);
  gboolean known = TRUE;
  if (is_object(element))
    known = open_object(reader, name);
  else if (in_object && g_str_equal(element, "property"))
    known = g_object_class_find_property(reader->classes->data, name) != NULL;
  else if (in_object && g_str_equal(element, "signal"))
    known = g_signal_parse_name(name, G_TYPE_FROM_CLASS(reader->classes->data), &(guint){0},
                                &(GQuark){0}, TRUE);
  if (!known)
    g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "No %s %s", element, name);
}

static void on_end(GMarkupParseContext *context, const char *element, gpointer data,
                   GError **error) {
  Reader *reader = data;
  if (is_object(element))
    reader->classes = g_slist_delete_link(reader->classes, reader->classes);
}

/* How many objects the text has, or -1. */
static int validate(const char *text, GError **error) {
  static const GMarkupParser parser = {on_start, on_end};
  g_autoptr(GtkBuilder) builder = gtk_builder_new();
  Reader reader = {builder};
  g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &reader, NULL);
  gboolean valid = g_markup_parse_context_parse(context, text, -1, error) &&
                   g_markup_parse_context_end_parse(context, error);
  g_slist_free(reader.classes);
  return valid ? reader.n_objects : -1;
}

/* Returns how many files there are. */
static int check_folder(const char *folder) {
  g_auto(GStrv) children = g_resources_enumerate_children(folder, 0, NULL);
  int count = 0;
  for (char **child = children; *child; child++) {
    g_autofree char *path = g_strconcat(folder, *child, NULL);
    if (g_str_has_suffix(path, "/")) {
      count += check_folder(path);
    } else if (g_str_has_suffix(path, ".ui")) {
      g_autoptr(GError) error = NULL;
      g_autoptr(GBytes) text = g_resources_lookup_data(path, 0, NULL);
      if (validate(g_bytes_get_data(text, NULL), &error) < 0)
        g_error("%s: %s", path, error->message);
      count++;
    }
  }
  return count;
}

static void test_every_file(TestApp *app) {
  g_assert_cmpint(check_folder(HEARTS_RESOURCES "/"), >=, 20);
}

static void test_faults_are_found(TestApp *app) {
  g_assert_cmpint(validate("<object class='HeartsCardRow'><property name='cards'/></object>", NULL),
                  ==, 1);
  g_assert_cmpint(validate("<object class='HeartsCardRow'><property name='dice'/></object>", NULL),
                  ==, -1);
  g_assert_cmpint(validate("<object class='GtkButton'><signal name='rolled'/></object>", NULL), ==,
                  -1);
  g_assert_cmpint(validate("<object class='HeartsDie'/>", NULL), ==, -1);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/templates/every-file", test_every_file);
  test_window_add("/templates/faults-are-found", test_faults_are_found);
  return test_window_run();
}
