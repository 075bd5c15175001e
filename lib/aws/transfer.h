/* One libcurl handle that sends requests and collects their replies in an arena. */
#pragma once
#include "core/writer.h"
#include <curl/curl.h>

enum { TRANSFER_MAX_HEADERS = 4 };

/* Must not move once it is open. */
struct transfer {
    CURL *handle;
    CURLU *url;                /* parsed once, not for each request */
    const char *const *wanted; /* the reply headers to keep, up to a NULL */
    struct curl_slist *request_headers;

    /* Of the latest reply. `headers` follows `wanted`, with NULL for one that did not come. */
    const char *headers[TRANSFER_MAX_HEADERS];
    struct writer body;
    size_t received; /* bytes so far, headers included */
    char error[CURL_ERROR_SIZE];
};

/* The handle uses no proxy, sets no timeout and raises no signal. */
void transfer_open(struct transfer *transfer, const char *url, const char *const *wanted);
void transfer_close(struct transfer *transfer);

/* Readies a POST of `body`, which is borrowed, or a GET if that is NULL. */
void transfer_prepare(struct transfer *transfer, struct arena *arena, const char *body,
                      size_t length);
/* Leaves out a header whose value is NULL, or would not stay on one line. */
void transfer_add_header(struct transfer *transfer, const char *name, const char *value);

int transfer_status(const struct transfer *transfer);
const char *transfer_failure(const struct transfer *transfer, CURLcode code);
