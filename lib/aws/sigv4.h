/* AWS Signature Version 4, stage by stage. */
#pragma once
#include "core/encoding.h"

enum { SIGV4_DAY_LENGTH = 8, SIGV4_STAMP_SIZE = sizeof "20270101T000000Z" };

struct sigv4_signer {
    const char *access_key, *secret_key, *region, *service;
    /* Starts zeroed, and is derived again when the day changes. */
    char key_day[SIGV4_DAY_LENGTH];
    uint8_t key[SHA256_SIZE];
};

struct sigv4_header {
    const char *name; /* in lower case */
    const char *value;
};

struct sigv4_request {
    const char *method;
    const char *path, *query;     /* already in canonical form */
    struct sigv4_header *headers; /* all are signed; signing sorts them */
    size_t header_count;
    const char *body;
    size_t body_length;
    const char *stamp; /* the value of x-amz-date */
};

struct sigv4_signature {
    const char *canonical_request, *string_to_sign, *authorization;
};

void sigv4_format_stamp(int64_t epoch_ms, char stamp[SIGV4_STAMP_SIZE]);
struct sigv4_signature sigv4_sign(struct sigv4_signer *signer, struct arena *arena,
                                  const struct sigv4_request *request);
