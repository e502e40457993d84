/* Counts that are saved. Each stops at the highest value that its reader takes, so that a game
 * which was loaded at that value can be saved and loaded again. */
#pragma once

static inline int
count_up (int count, int most)
{
  return count < most ? count + 1 : most;
}
