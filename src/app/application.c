#include "app/application.h"

#include "app/contrast.h"
#include "app/key-filter.h"
#include "app/learn/learn.h"
#include "app/learn/welcome.h"
#include "app/new-game.h"
#include "app/online/friends.h"
#include "app/options.h"
#include "app/pause.h"
#include "app/preload.h"
#include "app/shortcuts.h"
#include "net/invitation.h"
#include "ui/pages/new-game-dialog.h"
#include "ui/player-names.h"
#include "ui/settings.h"
#include "ui/template.h"

#include <glib-unix.h>

static const int quit_signals[] = {SIGTERM, SIGINT, SIGHUP};

struct _HeartsApplication {
  AdwApplication parent_instance;
  HeartsGame *game;
  HeartsWindow *window; /* weak */
  HeartsSaves *saves;
  HeartsStatisticsController *statistics;
  HeartsCoach *coach;
  HeartsNewGame *new_game;
  HeartsFriends *friends;
  HeartsLearn *learn;
  guint signal_watches[G_N_ELEMENTS(quit_signals)];
};

G_DEFINE_FINAL_TYPE(HeartsApplication, hearts_application, ADW_TYPE_APPLICATION)

static void open_window(HeartsApplication *self) {
  if (self->game)
    return;
  self->game = hearts_game_new();
  hearts_names_follow_settings(self->game);
  g_set_weak_pointer(&self->window, hearts_window_new(GTK_APPLICATION(self), self->game));
  hearts_pause_attach(self->window);
  self->saves = hearts_saves_new(self->window, self->game);
  self->statistics = hearts_statistics_controller_new(self->window, self->game);
  self->coach = hearts_coach_new(self->window, self->game, self->statistics);
  self->new_game = hearts_new_game_new(self->window, self->game, self->saves,
                                       hearts_statistics_controller_get_model(self->statistics));
  self->friends = hearts_friends_new(self->window, self->game, self->saves);
  self->learn = hearts_learn_new(self->window, self->new_game, self->coach);
  hearts_saves_resume(self->saves);
}

/* Whoever asks for a game, a file or a link opens the window first, and so gets no welcome. */
static void hearts_application_activate(GApplication *application) {
  HeartsApplication *self = HEARTS_APPLICATION(application);
  gboolean welcome = !self->game && hearts_welcome_is_due();
  open_window(self);
  if (welcome)
    hearts_welcome_show(self->window);
  if (!hearts_game_get_view(self->game) && !hearts_game_is_online(self->game)) {
    HeartsSetup setup = hearts_last_setup();
    hearts_new_game_request(self->new_game, &setup, NULL);
  }
  if (self->window)
    gtk_window_present(GTK_WINDOW(self->window));
}

static void hearts_application_open(GApplication *application, GFile **files, int count,
                                    const char *hint) {
  open_window(HEARTS_APPLICATION(application));
  g_application_activate(application);
  g_autofree char *uri = g_file_get_uri(files[0]);
  if (!g_file_is_native(files[0]) && hearts_invitation_is_in(uri))
    hearts_friends_open_link(HEARTS_APPLICATION(application)->friends, uri);
  else
    hearts_saves_open_file(HEARTS_APPLICATION(application)->saves, files[0]);
}

/* Runs in the process that was started, before any display is opened. */
static int hearts_application_handle_local_options(GApplication *application,
                                                   GVariantDict *options) {
  g_autoptr(GError) error = NULL;
  const char *text = NULL;
  if (g_variant_dict_contains(options, "version")) {
    g_print("Harbor Hearts %s\n", HEARTS_VERSION);
    return EXIT_SUCCESS;
  }
  if (g_variant_dict_lookup(options, "check", "^&ay", &text))
    return hearts_saves_check_file(text);
  if (!hearts_options_check(options, &error)) {
    g_printerr("%s\n", error->message);
    return EXIT_FAILURE;
  }
  if (!hearts_settings_exist()) {
    /* Translators: the two commands stay as they are. */
    g_printerr("%s\n", _("The game’s settings schema is not installed. To play from the source "
                         "folder, run “build-aux/run” or “meson devenv -C build harbor-hearts”."));
    return EXIT_FAILURE;
  }
  return -1;
}

/* Runs in the first instance, whichever process was given the command. */
static int hearts_application_command_line(GApplication *application,
                                           GApplicationCommandLine *command) {
  HeartsApplication *self = HEARTS_APPLICATION(application);
  GVariantDict *options = g_application_command_line_get_options_dict(command);
  int count = 0;
  g_auto(GStrv) arguments = g_application_command_line_get_arguments(command, &count);
  int first = count > 1 && g_str_equal(arguments[1], "--") ? 2 : 1;
  /* A link that chat has broken up arrives as several words. */
  g_autofree char *words = g_strjoinv(" ", arguments + MIN(first, count));
  if (hearts_invitation_is_in(words)) {
    open_window(self);
    g_application_activate(application);
    hearts_friends_open_link(self->friends, words);
    return EXIT_SUCCESS;
  }
  if (count - first + hearts_options_want_new_game(options) > 1) {
    g_application_command_line_printerr(command, "%s\n",
                                        _("Give either one file or the options of a new game"));
    return EXIT_FAILURE;
  }

  HeartsSetup setup = hearts_last_setup();
  const char *seed = NULL;
  g_autoptr(GError) error = NULL;
  /* Only now is it known whether the table last chosen fits a pass, or a list of levels. */
  if (!hearts_options_apply(options, &setup, &seed, &error)) {
    g_application_command_line_printerr(command, "%s\n", error->message);
    return EXIT_FAILURE;
  }
  if (hearts_options_want_new_game(options)) {
    open_window(self);
    hearts_new_game_request(self->new_game, &setup, seed);
  }
  if (count > first) {
    g_autoptr(GFile) file =
        g_application_command_line_create_file_for_arg(command, arguments[first]);
    g_application_open(application, &file, 1, "");
  } else {
    g_application_activate(application);
  }
  return EXIT_SUCCESS;
}

/* Closing the window lets a handler of its "close-request" ask a question first. */
static void on_quit(GSimpleAction *action, GVariant *parameter, gpointer application) {
  HeartsApplication *self = application;
  if (self->window)
    gtk_window_close(GTK_WINDOW(self->window));
  else
    g_application_quit(application);
}

static gboolean on_quit_signal(gpointer application) {
  g_application_quit(application);
  return G_SOURCE_CONTINUE;
}

static void hearts_application_startup(GApplication *application) {
  static const GActionEntry entries[] = {{"quit", on_quit}};
  HeartsApplication *self = HEARTS_APPLICATION(application);
  hearts_preload_begin();
  G_APPLICATION_CLASS(hearts_application_parent_class)->startup(application);
  hearts_preload_finish();
  hearts_contrast_follow_system();
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  hearts_shortcuts_install(GTK_APPLICATION(self));
  hearts_key_filter_start();
  for (size_t i = 0; i < G_N_ELEMENTS(quit_signals); i++)
    self->signal_watches[i] = g_unix_signal_add(quit_signals[i], on_quit_signal, self);
}

static void hearts_application_shutdown(GApplication *application) {
  HeartsApplication *self = HEARTS_APPLICATION(application);
  hearts_key_filter_stop();
  if (self->saves)
    hearts_saves_flush(self->saves);
  if (self->window)
    gtk_window_destroy(GTK_WINDOW(self->window));
  g_clear_weak_pointer(&self->window);
  g_clear_object(&self->learn);
  g_clear_object(&self->friends);
  g_clear_object(&self->coach);
  g_clear_object(&self->statistics);
  g_clear_object(&self->new_game);
  g_clear_object(&self->saves);
  g_clear_object(&self->game);
  for (size_t i = 0; i < G_N_ELEMENTS(quit_signals); i++)
    g_clear_handle_id(&self->signal_watches[i], g_source_remove);
  G_APPLICATION_CLASS(hearts_application_parent_class)->shutdown(application);
}

static void hearts_application_class_init(HeartsApplicationClass *class) {
  GApplicationClass *application_class = G_APPLICATION_CLASS(class);
  application_class->handle_local_options = hearts_application_handle_local_options;
  application_class->startup = hearts_application_startup;
  application_class->command_line = hearts_application_command_line;
  application_class->activate = hearts_application_activate;
  application_class->open = hearts_application_open;
  application_class->shutdown = hearts_application_shutdown;
}

static void hearts_application_init(HeartsApplication *self) {
  hearts_options_add(G_APPLICATION(self));
}

HeartsApplication *hearts_application_new(void) {
  return g_object_new(HEARTS_TYPE_APPLICATION, "application-id", HEARTS_APP_ID, "flags",
                      G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, NULL);
}

HeartsGame *hearts_application_get_game(HeartsApplication *self) {
  return self->game;
}

HeartsCoach *hearts_application_get_coach(HeartsApplication *self) {
  return self->coach;
}
