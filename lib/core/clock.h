/* Time, and waiting between tries. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* Milliseconds since the epoch. */
int64_t clock_now_ms(void);
/* For durations: unaffected by changes to the wall clock. */
int64_t clock_monotonic_us(void);
/* Shifts clock_now_ms, so that tests can cross midnight or an expiry. */
void clock_set_offset_ms(int64_t offset);

enum { CLOCK_ISO_SIZE = sizeof "2027-01-01T00:00:00.000Z" };
void clock_format_iso(int64_t epoch_ms, char text[CLOCK_ISO_SIZE]);

/* Sleeps a random time below base_ms * 2^attempt, capped. Returns false at once if that would
 * leave no time for a try before `deadline_ms` (clock_now_ms; 0 for none). */
bool clock_back_off(int attempt, int base_ms, int64_t deadline_ms);
/* Its three steps, for a caller that has other work to do while it waits. */
int64_t clock_jitter_ms(int attempt, int base_ms);
bool clock_allows_wait(int64_t wait_ms, int64_t deadline_ms);
void clock_sleep_ms(int64_t wait_ms);
