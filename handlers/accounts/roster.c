#include "handlers/accounts/roster.h"

const struct fault fault_seat_limit = {FAULT_CONFLICT, "SEAT_LIMIT",
                                       "Every seat of the organization is taken"};
static const struct fault being_deleted = {FAULT_CONFLICT, "INVALID_STATE",
                                           "The organization is being deleted"};

bool is_active_owner(const struct membership *membership)
{
    return membership->role == ROLE_OWNER && membership->status == MEMBER_ACTIVE;
}

RESULT get_open_organization(struct ddb *db, const struct organization_key *key,
                             struct organization *organization)
{
    TRY(organization_get(db, key, organization));
    return organization->deletion ? FAIL(&being_deleted, NULL) : OK;
}

RESULT put_link(struct ddb *tx, const struct membership *membership)
{
    const struct membership_link_put link = {
        .item = {.userId = membership->userId,
                 .orgId = membership->orgId,
                 .mayOwn = membership->role == ROLE_OWNER},
    };
    return membership_link_put(tx, &link, NULL);
}

RESULT put_membership(struct ddb *tx, const struct membership_put *put, struct membership *stored)
{
    TRY(membership_put(tx, put, stored));
    return put_link(tx, &put->item);
}

RESULT erase_membership(struct ddb *tx, const struct membership_delete *request)
{
    const struct membership_link_delete link = {
        .key = {.userId = request->key.userId, .orgId = request->key.orgId},
        .ignore_missing = true,
    };
    TRY(membership_delete(tx, request, NULL));
    return membership_link_delete(tx, &link, NULL);
}

RESULT count_seats(struct ddb *db, const char *orgId, int64_t *seats)
{
    const struct membership_query seated = {.match = {.orgId = IS(orgId)}, .filter = SEATED};
    return membership_count(db, &seated, seats);
}

RESULT find_owners(struct ddb *db, const char *orgId, struct text_list *userIds)
{
    const struct membership_query owners = {.match = {.orgId = IS(orgId)}, .filter = ACTIVE_OWNER};
    const char **found = NULL;
    size_t count = 0;
    DDB_EACH (membership, owner, membership_iterate(db, &owners))
        ARENA_PUSH(db->arena, found, count) = owner->userId;
    *userIds = (struct text_list){found, count};
    return OK;
}

RESULT seats_taken(struct ddb *tx, const struct organization *organization, int64_t *seats)
{
    *seats = organization->seatsTaken.value;
    return organization->seatsTaken.present ? OK : count_seats(tx, organization->orgId, seats);
}

static struct organization_update new_stamp(struct ddb *tx, const struct organization *organization)
{
    return (struct organization_update){
        .key = {organization->orgId},
        .set = {.rosterStamp = TO(new_id(tx->arena))},
        .keep_version = true,
    };
}

RESULT take_seat(struct ddb *tx, const struct organization *organization, int64_t version)
{
    int64_t seats;
    TRY(seats_taken(tx, organization, &seats));
    if (seats >= organization->settings.maxUsers.value)
        return FAIL(&fault_seat_limit, NULL);

    struct organization_update update = new_stamp(tx, organization);
    update.version = version;
    if (organization->seatsTaken.present) {
        update.set.seatsTaken = (struct integer_optional_change)ADD(1);
        update.when = (struct organization_test){
            .seatsTaken = BELOW_FIELD(organization_fields.settings.maxUsers),
            .deletion = ABSENT,
        };
        update.otherwise = &fault_contended;
    } else {
        update.unchanged = true;
    }
    return organization_update(tx, &update, NULL);
}

RESULT free_seat(struct ddb *tx, const struct organization *organization)
{
    struct organization_update update = new_stamp(tx, organization);
    update.otherwise = update.if_missing = &fault_contended;
    if (organization->seatsTaken.present) {
        update.set.seatsTaken = (struct integer_optional_change)SUBTRACT(1);
        update.when = (struct organization_test){.seatsTaken = EXISTS};
    } else {
        update.when = (struct organization_test){.seatsTaken = ABSENT};
    }
    return organization_update(tx, &update, NULL);
}

RESULT stamp_new_owner(struct ddb *tx, const char *userId, const struct fault *otherwise)
{
    const struct user_update stamp = {
        .key = {userId},
        .set = {.ownershipStamp = TO(new_id(tx->arena))},
        .when = {.deletion = ABSENT},
        .otherwise = otherwise,
        .if_missing = otherwise,
        .keep_version = true,
    };
    return user_update(tx, &stamp, NULL);
}
