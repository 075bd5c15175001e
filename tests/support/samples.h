/* The sample events in events/, in the order of events/order.txt. */
#pragma once
#include "tests/support/message.h"

/* Runs them all, on an empty table. `invoke` yields a message whose body is what the function
 * returned. Fails the test if a sample does not get its route's status, or a route has none. */
void run_samples(struct message (*invoke)(const char *event));
