/* One stand-in, over TLS, for SES, EventBridge, OpenSearch and SQS. It accepts each call with the
 * shortest answer that the caller takes, and stores nothing. */
#pragma once

/* Starts it on first use. Returns the settings that aim a program at it, and make it trusted. */
const char *const *services_settings(void);
const char *services_url(void);
/* How many calls it has answered. */
int services_call_count(void);
/* Any queue then gives out that many dead letters, and is empty afterwards. */
void services_set_dead_letters(int count);
