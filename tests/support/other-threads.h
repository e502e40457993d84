#pragma once

/* Returns once this process's other threads have used another 20 ms of processor time, which shows
 * that a computer player is thinking. Fails the test if they have not after a minute. */
void other_threads_wait_for_work (void);
