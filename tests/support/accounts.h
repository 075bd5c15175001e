/* Accounts for a test to start from. Each call fails the test unless it works. */
#pragma once
#include "tests/support/stack.h"

#define ADMIN "root:admin"

/* Through the API. The email is <id>@example.com, and the username <id>. */
const char *user_body(const char *id);
void given_user(const char *id);
/* Creates the owner's user too. The domain is <orgId>.example. */
void given_organization(const char *orgId, const char *owner);
/* These create the user too. */
void given_invited(const char *orgId, const char *id, const char *role);
void given_member(const char *orgId, const char *id, const char *role);
void given_seats(const char *orgId, int maxUsers);

struct stack_request invite_request(const char *orgId, const char *id, const char *as);
struct stack_request transfer_request(const char *orgId, const char *to, const char *as);

/* Items as DynamoDB Toolbox stores them, for engine_put. */
const char *toolbox_organization(const char *orgId, int maxUsers);
const char *toolbox_membership(const char *orgId, const char *id, const char *role,
                               const char *status);
/* Stores the user and both claims, keeping the username's case. */
void given_toolbox_user(const char *id, const char *username);
/* Stores item(0) to item(count - 1). */
void given_items(int count, const char *(*item)(int number));

/* Keys for engine_get, engine_update and engine_delete. */
const char *key_of(const char *partition);
const char *membership_key_of(const char *orgId, const char *id);
const char *link_key_of(const char *orgId, const char *id);

int64_t stored_seats(const char *orgId);
/* "ada:owner:active bob:member:invited", as the table holds them. */
const char *stored_roster(const char *orgId);
/* `daintree check` finds nothing. */
void assert_sound(void);
