/* A record of any source, and the runs of handlers that it calls for. */
#pragma once
#include "app/work.h"
#include "events/events.h"

struct events_record {
    struct event_record shown;
    enum events_source source; /* A change to the outbox is EVENTS_STREAM too. */
    struct result outcome;     /* A source sets it for a record that it cannot read. */

    const char *receipt; /* Lambda's name for it in a list of failures. */
    uint64_t order;      /* Records in which this is equal, and not 0, must take turns. */
    bool halts;          /* Its failure ends the batch. */
    size_t position;

    const struct json *before, *after; /* A stream's images. */
    const char *from;                  /* A queue's name, a bus event's source, or a trigger. */
    const char *detail_type;
    const struct app_event *known_row; /* One that is known to name this queue, or NULL. */
    const struct json *payload;        /* It is read into the row's type, if the row has one. */
    const void *first;                 /* Otherwise these are the handler's arguments. */
    void *second;
};

/* One handler's turn at one record or message. */
struct events_job {
    const struct app_event *row;
    struct events_record *record;
    struct event_record shown;
    const void *first;
    void *second;
    struct result unreadable; /* Why the arguments could not be made. */
    struct app_work work;
};

struct events_jobs {
    struct events_job *items;
    size_t count;
};

/* A record that no row names gets no job. That is its fault, unless it is a stream's. */
struct events_jobs events_jobs_of(const struct api_application *app, struct arena *arena,
                                  struct events_record *record);

bool events_is_enabled(const struct app_event *row);
/* The first enabled row that takes a record of this kind, or NULL. Only its source and names are
 * read. */
const struct app_event *events_taker(const struct api_application *app,
                                     const struct events_record *record);
/* Says whether a stream's record is the arrival of a transaction's messages. */
bool events_is_outbox(const struct api_application *app, const struct events_record *record);
/* Says whether the URL, which may be NULL, is that of the queue with this name. */
bool events_is_queue(const char *url, const char *name);
