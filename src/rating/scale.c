#include "rating/scale.h"

/* As harbor-hearts-calibrate prints it. Run that again when a level or the coach changes. */
static const HeartsScale shipped = {{
    {0.900, 4.00}, /* 1 */
    {0.820, 4.00}, /* 2 */
    {0.740, 4.00}, /* 3 */
    {0.660, 4.00}, /* 4 */
    {0.560, 4.00}, /* 5 */
    {0.460, 4.00}, /* 6 */
    {0.340, 3.00}, /* 7 */
    {0.200, 3.00}, /* 8 */
    {0.100, 2.00}, /* 9 */
}};

const HeartsScale *hearts_scale_shipped(void) {
  return &shipped;
}
