/* What Lambda hands a function from the sources other than the gateway, each of a given size. */
#pragma once
#include "core/json.h"

/* A batch from the stream, in which each of an array's items is new. */
const char *insertions_event(const struct json *items);
/* queue_event's messages from the queue readings.fifo, in that many groups. */
const char *fifo_queue_event(int records, int groups);
/* stream_event's records, each as a message from the queue named retry. */
const char *retry_queue_event(int records);

/* These are for the application in sources/. */
const char *bus_event(int parcel_lines);
const char *cognito_event(const char *trigger, int attributes);
const char *s3_event(int objects);
