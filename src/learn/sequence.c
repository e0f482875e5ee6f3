#include "learn/sequence.h"

gboolean hearts_sequence_parse(const char *text, HeartsSequence *sequence, GError **error) {
  g_auto(GStrv) lists = g_strsplit_set(text, " \t\r\n", -1);
  sequence->count = 0;
  for (char **list = lists; *list; list++) {
    int count = **list ? hearts_card_list_parse(*list, sequence->cards + sequence->count,
                                                HEARTS_N_CARDS - sequence->count, error)
                       : 0;
    if (count < 0)
      return FALSE;
    sequence->count += count;
  }
  return TRUE;
}

gboolean hearts_sequence_play(const HeartsSequence *sequence, HeartsHand *hand, GError **error) {
  for (int i = 0; i < sequence->count; i++) {
    HeartsCard card = sequence->cards[i];
    HeartsAction action = {HEARTS_ACTION_PLAY, hearts_hand_tricks(hand)->turn, HEARTS_CARD(card)};
    if (!hearts_hand_act(hand, &action, error)) {
      g_prefix_error(error, "%s by seat %d: ", hearts_card_code(card), action.seat);
      return FALSE;
    }
  }
  return TRUE;
}
