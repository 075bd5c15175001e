/* An application that uses every kind and every form of route, and a way to call it in process. */
#pragma once
#include "api/route.h"
#include "tests/support/stack.h"

extern const struct api_application lab_application;

extern int lab_task_runs;
/* What GET /faults answers. */
extern struct result lab_fault;

/* The routes that write need a table: pass a session for them, else NULL. */
void lab_use(struct dynamodb_session *given);
/* As stack_send, through a quoted writer as in the runtime. The path is not percent-decoded. */
struct message lab_send(struct stack_request given);
#define LAB(verb, ...) lab_send(REQUEST(verb, __VA_ARGS__))
/* What the latest call left for the log. */
struct result lab_outcome(void);

/* Expects a 400 with just these details, as "path message; path message". */
#define assert_refused(reply, details) lab_check_refused(__FILE__, __LINE__, (reply), (details))
void lab_check_refused(const char *file, int line, struct message reply, const char *details);
