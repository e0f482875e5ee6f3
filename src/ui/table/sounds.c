#include "config.h"

#include "ui/table/sounds.h"

#include "ui/settings.h"

#include <dlfcn.h>
#include <gtk/gtk.h>

const char *hearts_sound_of(const HeartsScene *scene) {
  switch (scene->step) {
  case HEARTS_STEP_PLAY:
    if (scene->view.plays[scene->view.tricks.count - 1].card == HEARTS_QUEEN_OF_SPADES)
      return "queen";
    return hearts_scene_breaks_hearts(scene) ? "hearts-broken" : "card";
  case HEARTS_STEP_DEAL:
  case HEARTS_STEP_PASS:
  case HEARTS_STEP_GATHER:
    return "trick";
  case HEARTS_STEP_MOON:
    return "moon";
  case HEARTS_STEP_SCORED:
    return hearts_result_of(&scene->view).winners ? "end" : NULL;
  default:
    return NULL;
  }
}

/* GTK's GStreamer backend aborts the program if the base plugins are missing, so look for them
 * first. GStreamer is not linked, because a silent game should not need it. */
static gpointer check_backend(gpointer unused) {
  void *gstreamer = dlopen("libgstreamer-1.0.so.0", RTLD_LAZY);
  if (!gstreamer)
    return GINT_TO_POINTER(TRUE);
  gboolean (*start)(int *, char ***, GError **) = dlsym(gstreamer, "gst_init_check");
  GObject *(*find)(const char *) = dlsym(gstreamer, "gst_element_factory_find");
  g_autoptr(GObject) player = start && find && start(NULL, NULL, NULL) ? find("playbin") : NULL;
  return GINT_TO_POINTER(player != NULL);
}

static GtkMediaStream *stream_for(const char *name) {
  static GData *streams;
  GtkMediaStream *stream = g_datalist_get_data(&streams, name);
  if (!stream) {
    g_autofree char *path = g_strdup_printf(HEARTS_RESOURCES "/sounds/%s.wav", name);
    stream = gtk_media_file_new_for_resource(path);
    g_datalist_set_data(&streams, name, stream);
  }
  return stream;
}

void hearts_sound_play(const HeartsScene *scene) {
  const char *name = hearts_sound_of(scene);
  static GOnce safe = G_ONCE_INIT;
  if (!name || !g_settings_get_boolean(hearts_settings(), "sound") ||
      !g_once(&safe, check_backend, NULL))
    return;
  GtkMediaStream *stream = stream_for(name);
  if (gtk_media_stream_get_error(stream))
    return;
  if (gtk_media_stream_is_seekable(stream))
    gtk_media_stream_seek(stream, 0);
  gtk_media_stream_play(stream);
}
