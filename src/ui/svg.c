#include "config.h"

#include "ui/svg.h"

#include <librsvg/rsvg.h>
#include <math.h>

typedef struct {
  char *file;
  int columns, rows;
  HeartsPicture first;
  float ratio;
  RsvgHandle *handle;
} Sheet;

/* In the order of their pictures. */
enum {
  SHEET_CARDS,
  SHEET_BACK,
  SHEET_PORTRAITS,
  SHEET_FRIENDS,
  SHEET_EMBLEMS,
  N_SHEETS
};

struct HeartsSheets {
  Sheet all[N_SHEETS];
  gboolean four_colour;
};

static GBytes *read_art(const char *file) {
  g_autofree char *path = g_strconcat(HEARTS_RESOURCES "/art/", file, NULL);
  return g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static RsvgHandle *load(const char *file) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) svg = read_art(file);
  RsvgHandle *handle =
      rsvg_handle_new_from_data(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg), &error);
  if (!handle)
    g_error("The built-in picture %s is broken: %s", file, error->message);
  return handle;
}

static char *back_file(const char *back) {
  return g_strconcat("back-", back, ".svg", NULL);
}

HeartsSheets *hearts_sheets_new(const HeartsDeck *deck) {
  const char *cards = deck->large_index ? "cards-large.svg" : "cards.svg";
  HeartsSheets sheets = {
      {
          {g_strdup(cards), HEARTS_N_RANKS, HEARTS_N_SUITS, 0, HEARTS_CARD_RATIO},
          {back_file(deck->back), 1, 1, HEARTS_PICTURE_BACK, HEARTS_CARD_RATIO},
          {g_strdup("regulars.svg"), HEARTS_N_MOODS, HEARTS_MAX_SEATS, HEARTS_PICTURE_PORTRAITS, 1},
          {g_strdup("friends.svg"), HEARTS_N_FRIEND_PICTURES, 1, HEARTS_PICTURE_FRIENDS, 1},
          {g_strdup("emblems.svg"), HEARTS_N_PICTURES - HEARTS_PICTURE_MOON, 1, HEARTS_PICTURE_MOON,
           1},
      },
      deck->four_colour,
  };
  return g_memdup2(&sheets, sizeof sheets);
}

void hearts_sheets_free(HeartsSheets *sheets) {
  for (int i = 0; i < N_SHEETS; i++) {
    g_clear_object(&sheets->all[i].handle);
    g_free(sheets->all[i].file);
  }
  g_free(sheets);
}

static Sheet *open_sheet(HeartsSheets *sheets, HeartsPicture picture) {
  Sheet *sheet = &sheets->all[N_SHEETS - 1];
  while (picture < sheet->first)
    sheet--;
  if (sheet->handle)
    return sheet;
  sheet->handle = load(sheet->file);
  if (sheet == &sheets->all[SHEET_CARDS] && sheets->four_colour) {
    g_autoptr(GBytes) css = read_art("four-colour.css");
    rsvg_handle_set_stylesheet(sheet->handle, g_bytes_get_data(css, NULL), g_bytes_get_size(css),
                               NULL);
  }
  return sheet;
}

void hearts_sheets_open(HeartsSheets *sheets) {
  for (int i = SHEET_CARDS; i <= SHEET_PORTRAITS; i++)
    open_sheet(sheets, sheets->all[i].first);
}

static char *element_id(HeartsPicture picture) {
  static const char *const seats[] = {"south", "west", "north", "east", "fifth", "sixth"};
  static const char *const moods[] = {"calm", "queen", "moon", "win"};
  static const char *const emblems[] = {"moon",         "cup",  "heart-whole",
                                        "heart-broken", "star", "sun"};

  if (picture >= HEARTS_PICTURE_MOON)
    return g_strconcat("#", emblems[picture - HEARTS_PICTURE_MOON], NULL);
  if (picture >= HEARTS_PICTURE_FRIENDS)
    return g_strdup_printf("#friend-%d", picture - HEARTS_PICTURE_FRIENDS);
  int portrait = picture - HEARTS_PICTURE_PORTRAITS;
  if (portrait >= 0)
    return g_strdup_printf("#%s-%s", seats[portrait / HEARTS_N_MOODS],
                           moods[portrait % HEARTS_N_MOODS]);
  return g_strconcat("#card-", picture < HEARTS_N_CARDS ? hearts_card_code(picture) : "back", NULL);
}

static cairo_t *begin_image(int width, int height) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  return cr;
}

static cairo_surface_t *end_image(cairo_t *cr) {
  cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cr));
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  return surface;
}

static void render(RsvgHandle *handle, cairo_t *cr, const char *id, RsvgRectangle viewport) {
  g_autoptr(GError) error = NULL;
  if (!rsvg_handle_render_layer(handle, cr, id, &viewport, &error))
    g_warning("A picture could not be drawn: %s", error->message);
}

cairo_surface_t *hearts_sheets_render(HeartsSheets *sheets, HeartsPicture picture, int width) {
  const Sheet *sheet = open_sheet(sheets, picture);
  int column = (picture - sheet->first) % sheet->columns;
  int row = (picture - sheet->first) / sheet->columns;
  g_autofree char *id = element_id(picture);
  double height = width * (double)sheet->ratio;
  cairo_t *cr =
      begin_image(width + 2 * HEARTS_SHEET_MARGIN, lround(height) + 2 * HEARTS_SHEET_MARGIN);
  cairo_translate(cr, HEARTS_SHEET_MARGIN, HEARTS_SHEET_MARGIN);
  render(sheet->handle, cr, id,
         (RsvgRectangle){-column * width, -row * height, sheet->columns * width,
                         sheet->rows * height});
  return end_image(cr);
}

static void render_file(const char *file, cairo_t *cr, RsvgRectangle viewport) {
  RsvgHandle *handle = load(file);
  render(handle, cr, NULL, viewport);
  g_object_unref(handle);
}

cairo_surface_t *hearts_render_back(const char *back, int width) {
  g_autofree char *file = back_file(back);
  double height = width * (double)HEARTS_CARD_RATIO;
  cairo_t *cr = begin_image(width, lround(height));
  render_file(file, cr, (RsvgRectangle){0, 0, width, height});
  return end_image(cr);
}

cairo_surface_t *hearts_render_backdrop(const char *scene, gboolean night, int width, int height,
                                        int edge) {
  /* A scene is 2400×800, and the table hides its middle from y = 350. The table's own sides
   * meet the window's 38% of the way down it. */
  const double scene_width = 2400, scene_height = 800, scene_edge = 350, table_sides = 0.385;
  double depth = height - edge;
  double table_width = MAX(width, 1.9 * depth);
  double sides = table_sides * depth * width / table_width;
  double scale =
      MAX(MAX(width / scene_width, edge / scene_edge), sides / (scene_height - scene_edge));

  g_autofree char *view = g_strconcat(scene, night ? "-night.svg" : "-day.svg", NULL);
  g_autofree char *table = g_strconcat("table-", view, NULL);
  cairo_t *cr = begin_image(width, height);
  render_file(view, cr,
              (RsvgRectangle){(width - scale * scene_width) / 2, edge - scale * scene_edge,
                              scale * scene_width, scale * scene_height});
  render_file(table, cr, (RsvgRectangle){(width - table_width) / 2, edge, table_width, depth});
  return end_image(cr);
}
