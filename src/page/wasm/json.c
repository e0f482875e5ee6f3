#include "page/wasm/json.h"

static void begin_value(GString *json, const char *key) {
  if (json->len && !strchr("{[", json->str[json->len - 1]))
    g_string_append_c(json, ',');
  if (key)
    g_string_append_printf(json, "\"%s\":", key);
}

void hearts_json_open(GString *json, const char *key, char bracket) {
  begin_value(json, key);
  g_string_append_c(json, bracket);
}

void hearts_json_close(GString *json, char bracket) {
  g_string_append_c(json, bracket);
}

void hearts_json_text(GString *json, const char *key, const char *text) {
  begin_value(json, key);
  g_string_append_c(json, '"');
  for (; text && *text; text++) {
    if ((guchar)*text < ' ' || *text == '"' || *text == '\\')
      g_string_append_printf(json, "\\u%04x", *text);
    else
      g_string_append_c(json, *text);
  }
  g_string_append_c(json, '"');
}

void hearts_json_take(GString *json, const char *key, char *text) {
  hearts_json_text(json, key, text);
  g_free(text);
}

void hearts_json_number(GString *json, const char *key, int number) {
  begin_value(json, key);
  g_string_append_printf(json, "%d", number);
}

void hearts_json_flag(GString *json, const char *key, gboolean flag) {
  begin_value(json, key);
  g_string_append(json, flag ? "true" : "false");
}
