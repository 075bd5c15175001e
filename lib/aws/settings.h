/* Where DynamoDB is and who calls it, from AWS's standard environment variables. */
#pragma once
#include "core/arena.h"
#include "core/result.h"

struct aws_settings {
    const char *region, *access_key, *secret_key;
    const char *session_token; /* NULL if there is none */

    const char *url;
    const char *host; /* as sent and signed, with any port that is not the default */
    const char *path;
    bool secure;
    bool local; /* plain HTTP to a host outside AWS's domains */

    /* At most one is set; with neither, the system's own roots are trusted. */
    const char *roots_file;
    const char *roots_folders; /* hashed ones, with ':' between */
};

/* A fault's detail is static and names the variable to fix. */
RESULT aws_read_settings(struct arena *arena, struct aws_settings *settings);
