/* What a feature needs from its surroundings: settings, and resources of AWS. The rows are read
 * once at start, and `daintree describe sam` writes the template from them.
 *
 *   static int64_t max_open_tickets;
 *   static const char *uploads;
 *   API_DEFINE_FEATURE(desk, ROUTES,
 *       API_NEEDS({APP_SETTING, "MAX_OPEN_TICKETS", "Open tickets for each tenant",
 *                  .initial = "100", .number = &max_open_tickets, .min = 1, .max = 100000},
 *                 {APP_BUCKET, "UPLOADS_BUCKET", "Attachments", .text = &uploads})); */
#pragma once
#include "schema/kinds.h"
#include <stdbool.h>
#include <stdint.h>

/* The kind says what the environment variable holds, and so what the function may use. */
enum app_need_kind {
    APP_SETTING,    /* A value that the operator chooses. */
    APP_SECRET,     /* A secret's ARN in Secrets Manager, or locally its value. */
    APP_QUEUE,      /* The URL of a standard queue in SQS. */
    APP_FIFO_QUEUE, /* The URL of a FIFO queue in SQS. */
    APP_BUCKET,     /* The name of a bucket in S3. */
    APP_MAIL,       /* The address from which SES sends. */
    APP_BUS,        /* The name of a bus in EventBridge. */
    APP_SEARCH,     /* The endpoint of an OpenSearch domain. */
};

struct app_need {
    enum app_need_kind kind;
    const char *variable; /* The environment variable's name. */
    const char *about;    /* One sentence for the operator. */

    /* A variable that is unset or blank takes `initial`. Without that, the function refuses to
     * start, unless the need is `optional`: its value is then NULL, 0 or false. */
    const char *initial;
    bool optional;

    /* At most one of these three receives the value. A flag is true, false, on, off, 1 or 0. */
    const char **text;
    bool *flag;
    int64_t *number;
    int64_t min, max; /* These bound a number. A `max` of 0 is no limit. */

    /* A rule for a setting's text. The function calls `accepts` at start. The template gets
     * `pattern`, so CloudFormation refuses a bad value before anything is deployed. */
    const struct text_format *format;
};

/* A group of users, or an alarm, with one sentence for the operator. */
struct app_named {
    const char *name, *about;
};

/* clang-format off */
#define API_NEEDS(...)  API_ROWS_(needs, need_count, struct app_need, __VA_ARGS__)
#define API_GROUPS(...) API_ROWS_(groups, group_count, struct app_named, __VA_ARGS__)
#define API_ALARMS(...) API_ROWS_(alarms, alarm_count, struct app_named, __VA_ARGS__)
#define API_ROWS_(rows, count, type, ...) \
    .rows = (const type[]){__VA_ARGS__}, .count = sizeof((const type[]){__VA_ARGS__}) / sizeof(type)
/* clang-format on */
