#include "app/shortcuts.h"

#include "app/window.h"
#include "ui/speech.h"
#include "ui/template.h"

typedef enum {
  NEEDS_TABLE = 1 << 0, /* it does nothing while a page is open */
  NEEDS_SOLO = 1 << 1,  /* it does nothing in an online game */
  EDITS_TEXT = 1 << 2,  /* a text field keeps this key for itself */
  ANY_WINDOW = 1 << 3,  /* it acts on a dialog too */
} Flags;

typedef struct {
  const char *action;
  const char *keys[3];
  Flags flags;
  const char *reason; /* why the action is disabled, when the flags do not explain it */
} Shortcut;

static const Shortcut shortcuts[] = {
    {"app.quit", {"<Control>q"}},
    {"window.close", {"<Control>w"}, ANY_WINDOW},
    {"win.new-game", {"<Control>n"}},
    {"win.join", {"<Control>j"}},
    {"win.online", {"<Control><Shift>j"}, 0, N_("You have no online game")},
    {"win.tables", {"<Control>s"}},
    {"win.other-game", {"<Control>o"}, NEEDS_SOLO, N_("There is no other game to switch to")},
    {"win.scores", {"<Control>b"}},
    {"win.review", {"<Control>e"}, 0, N_("Finish a hand to review it")},
    {"win.match-report",
     {"<Control><Shift>e"},
     0,
     N_("Finish a hand of a match to see its report")},
    {"win.finished-matches", {"<Control><Shift>g"}},
    {"win.statistics", {"<Control>g"}},
    {"win.play-deal-code", {"<Control>d"}, NEEDS_SOLO},
    {"win.copy-deal-code", {"<Control><Shift>d"}, 0, N_("Finish a hand to copy its deal code")},
    {"win.undo",
     {"<Control>z"},
     NEEDS_TABLE | NEEDS_SOLO | EDITS_TEXT,
     N_("There is no move to take back")},
    {"win.play-anyway",
     {"<Control>y"},
     NEEDS_TABLE | NEEDS_SOLO | EDITS_TEXT,
     N_("The tutor is not holding a move back")},
    {"win.show-me",
     {"<Control>k"},
     NEEDS_TABLE | NEEDS_SOLO,
     N_("Show Me works when a hint or the tutor compares two choices")},
    {"win.finish-hand",
     {"<Control>f"},
     NEEDS_TABLE | NEEDS_SOLO,
     N_("Finish Hand works on your turn, once no choice can change a score")},
    {"win.card-memory",
     {"<Control>m"},
     NEEDS_TABLE | NEEDS_SOLO,
     N_("The card memory works while tricks are being played")},
    {"win.preferences", {"<Control>comma"}},
    {"win.pause", {"<Control><Shift>p", "Pause"}, NEEDS_SOLO},
    {"win.learn", {"F2"}},
    {"win.how-to-play", {"F1"}},
    {"win.strategy", {"<Shift>F1"}},
    {"win.show-help-overlay", {"<Control>question"}},
    {"win.about", {"<Control>i"}},
    {"win.fullscreen", {"F11"}},
    {"table.proceed",
     {"<Control>Return", "<Control>KP_Enter"},
     NEEDS_TABLE,
     N_("This key passes three picked cards, or deals after a finished hand")},
    {"table.hint", {"<Control>h"}, NEEDS_TABLE | NEEDS_SOLO, N_("Ask for a hint on your turn")},
    {"table.last-trick", {"<Control>l"}, NEEDS_TABLE, N_("There is no last trick to show")},
    {"table.show-pass", {"<Control>p"}, NEEDS_TABLE, N_("There are no passed cards to show")},
    {"table.read-trick", {"<Control>t"}, NEEDS_TABLE},
    {"table.read-scores", {"<Control>r"}, NEEDS_TABLE},
};

void hearts_shortcuts_install(GtkApplication *application) {
  for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    gtk_application_set_accels_for_action(application, shortcuts[i].action, shortcuts[i].keys);
}

/* A partial match is the same key in another keyboard layout. */
static const Shortcut *find_shortcut(GdkEvent *event) {
  const Shortcut *partial = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
    for (const char *const *name = shortcuts[i].keys; *name; name++) {
      guint key = 0;
      GdkModifierType modifiers = 0;
      gtk_accelerator_parse(*name, &key, &modifiers);
      GdkKeyMatch match = gdk_key_event_matches(event, key, modifiers);
      if (match == GDK_KEY_MATCH_EXACT)
        return &shortcuts[i];
      if (match == GDK_KEY_MATCH_PARTIAL)
        partial = &shortcuts[i];
    }
  }
  return partial;
}

static const char *find_reason(const Shortcut *shortcut, HeartsWindow *window) {
  HeartsTableView *table = hearts_window_find_table_in_view(window);
  gboolean learning = table && table != hearts_window_get_table(window);
  if (learning && (shortcut->flags & NEEDS_TABLE))
    return g_str_has_prefix(shortcut->action, "table.") && shortcut->reason
               ? _(shortcut->reason)
               : _("That is not available now");
  if ((shortcut->flags & NEEDS_SOLO) && hearts_game_is_online(hearts_window_get_game(window)))
    return _("That is not available in an online game");
  if ((shortcut->flags & NEEDS_TABLE) && !table)
    return _("Go back to the table first");
  return shortcut->reason ? _(shortcut->reason) : _("That is not available now");
}

/* Unlike gtk_widget_activate_action(), this returns FALSE for an action that is disabled. */
static gboolean activate_from(gpointer widget, const char *name) {
  g_autoptr(GtkShortcutAction) action = gtk_named_action_new(name);
  return gtk_shortcut_action_activate(action, 0, widget, NULL);
}

/* A table's key goes to the table in view. An exercise has the first claim on it, with an action
 * of the same name: "exercise.undo" stands in for "win.undo". */
static gboolean activate(const Shortcut *shortcut, GtkWindow *root) {
  HeartsTableView *table =
      shortcut->flags & NEEDS_TABLE ? hearts_window_find_table_in_view(HEARTS_WINDOW(root)) : NULL;
  if (!table)
    return activate_from(root, shortcut->action);
  g_autofree char *stand_in = g_strconcat("exercise", strchr(shortcut->action, '.'), NULL);
  return activate_from(table, stand_in) || activate_from(table, shortcut->action);
}

/* A popover named after an action is opened by that action's key, so the key only closes it. */
static gboolean close_popover(GtkPopover *popover, const Shortcut *shortcut) {
  /* Some popovers are destroyed as they close, while GTK is still using them. */
  g_object_ref(popover);
  gtk_popover_popdown(popover);
  gboolean own_key = g_str_equal(gtk_widget_get_name(GTK_WIDGET(popover)), shortcut->action);
  g_object_unref(popover);
  return own_key;
}

static void refuse_in_dialog(HeartsWindow *window, GtkWindow *dialog) {
  const char *reason = _("Close the dialog first");
  hearts_window_explain(window, reason);
  hearts_speak(GTK_WIDGET(dialog), reason);
}

gboolean hearts_shortcuts_handle(GtkWidget *native, GdkEvent *event) {
  GtkWindow *root = GTK_WINDOW(gtk_widget_get_root(native));
  HeartsWindow *window = hearts_window_find(native);
  const Shortcut *shortcut = find_shortcut(event);
  /* GTK's file chooser has keys of its own. */
  if (!shortcut || !window || GTK_IS_DIALOG(root))
    return FALSE;
  if ((shortcut->flags & EDITS_TEXT) && GTK_IS_EDITABLE(gtk_window_get_focus(root)))
    return FALSE;
  if (GTK_IS_POPOVER(native) && close_popover(GTK_POPOVER(native), shortcut))
    return TRUE;

  if (!HEARTS_IS_WINDOW(root) && !(shortcut->flags & ANY_WINDOW))
    refuse_in_dialog(window, root);
  else if (!activate(shortcut, root))
    hearts_window_explain(window, find_reason(shortcut, window));
  return TRUE;
}
