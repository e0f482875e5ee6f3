#include "config.h"

#include "coach/topic.h"

#include <glib/gi18n.h>

static const struct {
  const char *code, *title;
} topics[HEARTS_N_TOPICS] = {
    [HEARTS_TOPIC_NONE] = {"", N_("Strategy")},
    [HEARTS_TOPIC_VOID] = {"void", N_("Empty a Suit")},
    [HEARTS_TOPIC_DANGER] = {"danger", N_("The Queen as a Danger")},
    [HEARTS_TOPIC_WEAPON] = {"weapon", N_("The Queen as a Weapon")},
    [HEARTS_TOPIC_LOW] = {"low", N_("Keep Your Low Cards")},
    [HEARTS_TOPIC_CLEAN] = {"clean", N_("Last to a Clean Trick")},
    [HEARTS_TOPIC_COSTLY] = {"costly", N_("Last to a Costly Trick")},
    [HEARTS_TOPIC_STOP] = {"stop", N_("Spot a Moon and Stop It")},
    [HEARTS_TOPIC_PASSED] = {"passed", N_("Use What You Passed")},
    [HEARTS_TOPIC_SHOOT] = {"shoot", N_("When to Shoot")},
    [HEARTS_TOPIC_SCORE] = {"score", N_("Play the Score")},
};

const char *hearts_topic_code(HeartsTopic topic) {
  return topics[topic].code;
}

const char *hearts_topic_title(HeartsTopic topic) {
  return _(topics[topic].title);
}
