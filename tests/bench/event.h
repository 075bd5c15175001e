/* Events as large as those that an HTTP API with a Cognito authorizer sends. */
#pragma once
#include "tests/support/stack/stack.h"

/* Version 2.0, with a browser's headers, the bearer token and its verified claims. It accepts
 * gzip, unless the request has headers of its own. */
const char *event_for(struct stack_request request);

/* Batches for the application in library/: changed readings, and new ones. */
const char *stream_event(int records);
const char *queue_event(int records);
enum { RECEIPT_HANDLE_LENGTH = 412 };
/* One record of the stream. `images` is its members Keys, NewImage and OldImage. */
const char *stream_record(int number, const char *change, const char *images);

/* Base64 characters that stand for a token or a signature of that length. */
const char *opaque_text(size_t length);
