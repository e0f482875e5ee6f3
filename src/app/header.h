/* Fits the header bar over the table to the window's width. Words and buttons that the main menu
 * also has give way, one after another, until the title is whole. */
#pragma once

#include "game/game.h"

#include <adwaita.h>

typedef struct {
  GtkWidget *bar;
  AdwWindowTitle *title;
  GtkWidget *learn_label, *new_game, *scores, *learn;
} HeartsHeader;

/* Names the game and the hand that is shown, which is 0 before the first deal. */
void hearts_header_fit(const HeartsHeader *header, const HeartsSetup *setup, int hand);

/* Keeps the bar from limiting how narrow the window can be, since it gives way only afterwards. */
void hearts_header_free_width(const HeartsHeader *header);
