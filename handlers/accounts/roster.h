/* Who is in an organization: its memberships, its seats and its owner.
 *
 * Each change of a seat or of the owner writes a new `rosterStamp` on the organization. So a
 * transaction that reads the organization, then its members, and commits with the organization
 * unchanged, saw them as they are. An organization without `seatsTaken` relies on that. */
#pragma once
#include "handlers/accounts/model.h"

/* clang-format off */
#define SEATED       {.status = IS_NOT(MEMBER_REMOVED)}
#define ACTIVE_OWNER {.role = IS(ROLE_OWNER), .status = IS(MEMBER_ACTIVE)}
/* clang-format on */

extern const struct fault fault_seat_limit;

bool is_active_owner(const struct membership *membership);

/* As organization_get, but refuses one that is being deleted. */
RESULT get_open_organization(struct ddb *db, const struct organization_key *key,
                             struct organization *organization);

/* A membership and its link are written together, and erased together. */
RESULT put_membership(struct ddb *tx, const struct membership_put *put, struct membership *stored);
RESULT put_link(struct ddb *tx, const struct membership *membership);
RESULT erase_membership(struct ddb *tx, const struct membership_delete *request);

/* These two read every membership of the organization. */
RESULT count_seats(struct ddb *db, const char *orgId, int64_t *seats);
RESULT find_owners(struct ddb *db, const char *orgId, struct text_list *userIds);

/* `organization` is as `tx` read it. `version` is 0 for any. */
RESULT seats_taken(struct ddb *tx, const struct organization *organization, int64_t *seats);
RESULT take_seat(struct ddb *tx, const struct organization *organization, int64_t version);
RESULT free_seat(struct ddb *tx, const struct organization *organization);

/* The user's side of becoming an owner: `otherwise` if they are missing or being deleted. */
RESULT stamp_new_owner(struct ddb *tx, const char *userId, const struct fault *otherwise);
