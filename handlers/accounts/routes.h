/* Accounts: users, organizations and memberships. */
#pragma once
#include "api/route.h"
#include "handlers/accounts/access.h"
#include "handlers/accounts/messages.h"

extern const struct api_feature accounts;

/* clang-format off */
#define ACCOUNT_ROUTES(ROUTE) \
    ROUTE("POST /users", create_user, signed_in, KEYED, \
          NONE, ITEM(user), 201, BARE(user_created), "Create the caller's user") \
    ROUTE("POST /signup", sign_up, signed_in, KEYED, \
          NONE, ITEM(signup), 201, BARE(signed_up), "Create the caller's user and an organization, or neither") \
    ROUTE("GET /users", find_user, admin_only, READS, \
          NONE, QUERY(user_lookup), 200, PAGE(user), "Find a user by email or by username") \
    ROUTE("POST /users/batch-get", get_users, admin_only, READS, \
          NONE, ITEM(users_wanted), 200, BARE(users_found), "Get up to 1,000 users") \
    ROUTE("GET /users/{userId}", get_user, same_user, READS, \
          KEY(user), NONE, 200, ITEM(user), "Get a user") \
    ROUTE("PATCH /users/{userId}", update_user, same_user, SINGLE, \
          KEY(user), CHANGE(user), 200, ITEM(user), "Change a user's profile") \
    ROUTE("DELETE /users/{userId}", delete_user, same_user, ATOMIC, \
          KEY(user), NONE, 204, NONE, "Delete a user and their memberships") \
    ROUTE("GET /users/{userId}/preferences", get_preferences, same_user, READS, \
          KEY(user), NONE, 200, ITEM(preferences), "Get a user's preferences") \
    ROUTE("PATCH /users/{userId}/preferences", update_preferences, same_user, SINGLE, \
          KEY(user), CHANGE(preferences), 200, ITEM(preferences), "Change a user's preferences") \
    ROUTE("PUT /users/{userId}/email", change_email, same_user, KEYED, \
          KEY(user), ITEM(email_move), 204, NONE, "Change a user's email") \
    ROUTE("PUT /users/{userId}/username", change_username, same_user, KEYED, \
          KEY(user), ITEM(username_move), 204, NONE, "Change a user's username") \
    ROUTE("GET /users/{userId}/memberships", list_memberships, same_user, READS, \
          KEY(user), QUERY(membership_filter), 200, PAGE(membership), "List a user's memberships") \
    ROUTE("GET /users/{userId}/memberships/count", count_memberships, same_user, READS, \
          KEY(user), QUERY(membership_filter), 200, BARE(membership_total), "Count a user's memberships") \
    \
    ROUTE("POST /orgs", create_organization, signed_in, ATOMIC, \
          NONE, ITEM(organization), 201, ITEM(organization), "Create an organization that the caller owns") \
    ROUTE("GET /orgs", find_organization, admin_only, READS, \
          NONE, QUERY(organization_lookup), 200, PAGE(organization), "Find an organization by domain") \
    ROUTE("GET /orgs/{orgId}", get_organization, org_member, READS, \
          KEY(organization), NONE, 200, ITEM(organization), "Get an organization") \
    ROUTE("PATCH /orgs/{orgId}", update_organization, org_admin, ATOMIC, \
          KEY(organization), CHANGE(organization), 200, ITEM(organization), "Change an organization") \
    ROUTE("DELETE /orgs/{orgId}", delete_organization, org_deleter, ATOMIC, \
          KEY(organization), NONE, 204, NONE, "Delete an organization and its memberships") \
    ROUTE("POST /orgs/{orgId}/transfer-ownership", transfer_ownership, org_owner, KEYED, \
          KEY(organization), ITEM(ownership_transfer), 200, ITEM(organization), "Hand an organization to an active member") \
    \
    ROUTE("GET /orgs/{orgId}/members", list_members, org_member, READS, \
          KEY(organization), QUERY(member_filter), 200, PAGE(membership), "List an organization's members") \
    ROUTE("POST /orgs/{orgId}/members", invite_member, org_admin, ATOMIC, \
          KEY(organization), ITEM(invitation), 201, ITEM(membership), "Invite a user, which takes a seat") \
    ROUTE("POST /orgs/{orgId}/members/{userId}/accept", accept_invitation, same_user, SINGLE, \
          KEY(membership), NONE, 200, ITEM(membership), "Accept an invitation") \
    ROUTE("PATCH /orgs/{orgId}/members/{userId}", update_member, org_admin, ATOMIC, \
          KEY(membership), CHANGE(member_terms), 200, ITEM(membership), "Change a member's role or permissions") \
    ROUTE("DELETE /orgs/{orgId}/members/{userId}", remove_member, org_admin_or_leaver, ATOMIC, \
          KEY(membership), NONE, 204, NONE, "Remove a member, leave, or decline an invitation")
/* clang-format on */

ACCOUNT_ROUTES(API_PROTOTYPE)
