/* The parts of the Strategy page, by which the coach sorts a player's errors. */
#pragma once

typedef enum {
  HEARTS_TOPIC_NONE,
  HEARTS_TOPIC_VOID,
  HEARTS_TOPIC_DANGER,
  HEARTS_TOPIC_WEAPON,
  HEARTS_TOPIC_LOW,
  HEARTS_TOPIC_CLEAN,
  HEARTS_TOPIC_COSTLY,
  HEARTS_TOPIC_STOP,
  HEARTS_TOPIC_PASSED,
  HEARTS_TOPIC_SHOOT,
  HEARTS_TOPIC_SCORE,
  HEARTS_N_TOPICS,
} HeartsTopic;

/* The id of a topic's example on that page, which "win.strategy-topic" takes. */
const char *hearts_topic_code(HeartsTopic topic);

/* Its translated title there. */
const char *hearts_topic_title(HeartsTopic topic);
