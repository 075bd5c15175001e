/* The JSON in which Lambda hands a response to API Gateway. Every payload format accepts it. */
#pragma once
#include "api/http.h"

/* What is written next goes straight into the envelope's `body` string, with no second copy. */
struct writer envelope_open(struct arena *arena);
/* Ends the envelope in `response->body`. One that Lambda would refuse as too large becomes a 500,
 * in `response` too. */
void envelope_close(struct http_response *response, const char *request_id);
