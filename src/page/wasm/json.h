/* Writes JSON. `key` is NULL for the whole and for the items of a list. */
#pragma once

#include <glib.h>

/* `bracket` is '{' or '[' to open, and '}' or ']' to close. */
void hearts_json_open(GString *json, const char *key, char bracket);
void hearts_json_close(GString *json, char bracket);

/* NULL is written as an empty text. */
void hearts_json_text(GString *json, const char *key, const char *text);

/* The same, and frees `text`. */
void hearts_json_take(GString *json, const char *key, char *text);

void hearts_json_number(GString *json, const char *key, int number);
void hearts_json_flag(GString *json, const char *key, gboolean flag);
