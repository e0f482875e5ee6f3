#include "rating/scale.h"

/* As harbor-hearts-calibrate prints it. Run that again when a level or the coach changes. */
static const HeartsScale shipped = {{
    {0.821, 5.01}, /* 1 */
    {0.668, 4.85}, /* 2 */
    {0.528, 4.39}, /* 3 */
    {0.409, 4.67}, /* 4 */
    {0.350, 4.46}, /* 5 */
    {0.348, 3.90}, /* 6 */
    {0.291, 3.64}, /* 7 */
    {0.178, 2.84}, /* 8 */
    {0.109, 1.93}, /* 9 */
}};

const HeartsScale *hearts_scale_shipped(void) {
  return &shipped;
}
