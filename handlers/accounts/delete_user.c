/* Deleting a user takes several transactions. The first marks a user who owns nothing, which stops
 * invitations and new ownerships. Then their memberships go, and last the user with their claims,
 * so that a delete that was interrupted can be repeated.
 *
 * The user's links name every membership that this service wrote, and the index adds those of
 * another writer. Both are only leads: the membership itself decides.
 *
 * Each step depends on the mark's own id: a late step never touches a user created again. */
#include "handlers/accounts/roster.h"
#include "handlers/accounts/rounds.h"
#include "handlers/accounts/routes.h"

/* The mark's check, then a membership, its link and its organization each. */
enum { MEMBERSHIPS_A_ROUND = (DDB_MAX_ACTIONS - 1) / 3 };

static const struct fault still_an_owner = {FAULT_CONFLICT, "INVALID_STATE",
                                            "The user owns an organization"};

struct job {
    struct user_key key;
    const char *deletion;
};

static RESULT refuse_if_owner(struct ddb *db, const char *orgId, const char *userId)
{
    bool is_member = false, exists = false;
    const struct membership_read of_membership = {.key = {orgId, userId}, .found = &is_member};
    const struct organization_read of_organization = {.key = {orgId}, .found = &exists};
    struct membership membership;
    struct organization organization;
    TRY(membership_read(db, &of_membership, &membership));
    if (!is_member || !is_active_owner(&membership))
        return OK;
    TRY(organization_read(db, &of_organization, &organization));
    if (!exists)
        return OK;
    return FAIL(
        &still_an_owner,
        arena_format(db->arena, "The user owns the organization %s: transfer or delete it", orgId));
}

static RESULT refuse_any_owner(struct ddb *db, const char *userId)
{
    const struct membership_link_query linked = {
        .match = {.userId = IS(userId)},
        .filter = {.mayOwn = IS(true)},
    };
    const struct membership_query indexed = {
        .index = MEMBERSHIP_BY_USER,
        .match = {.userId = IS(userId)},
        .filter = ACTIVE_OWNER,
    };
    DDB_EACH (membership_link, link, membership_link_iterate(db, &linked))
        TRY(refuse_if_owner(db, link->orgId, userId));
    DDB_EACH (membership, membership, membership_iterate(db, &indexed))
        TRY(refuse_if_owner(db, membership->orgId, userId));
    return OK;
}

/* An ownership gained during the search gives the user a new stamp, so the search runs again. */
static RESULT mark(struct call *call, struct ddb *tx, struct job *job)
{
    struct user user;
    TRY(user_get(tx, &job->key, &user));
    if (!user.deletion)
        TRY(refuse_any_owner(tx, user.userId));
    job->deletion = user.deletion ? user.deletion : new_id(call->arena);

    const struct user_update update = {
        .key = job->key,
        .set = {.deletion = TO(job->deletion)},
        .version = call->if_match,
        .unchanged = true,
        .keep_version = true,
    };
    return user_update(tx, &update, NULL);
}

static RESULT leave(struct ddb *tx, const struct membership *membership,
                    const struct organization_batch *organizations)
{
    const struct membership_delete request = {
        .key = {.orgId = membership->orgId, .userId = membership->userId},
        .when = {.role = IS(membership->role), .status = IS(membership->status)},
        .otherwise = &fault_contended,
        .if_missing = &fault_contended,
    };
    if (is_active_owner(membership))
        TRY(refuse_if_owner(tx, membership->orgId, membership->userId));
    TRY(erase_membership(tx, &request));
    if (membership->status == MEMBER_REMOVED)
        return OK;
    for (size_t i = 0; i < organizations->count; i++)
        if (text_equal(organizations->items[i].orgId, membership->orgId))
            return free_seat(tx, &organizations->items[i]);
    return OK;
}

static RESULT leave_all(struct ddb *tx, const struct job *job, struct membership_keys keys)
{
    struct organization_key *parents = arena_zeroed(tx->arena, keys.count, sizeof *parents);
    for (size_t i = 0; i < keys.count; i++)
        parents[i].orgId = keys.items[i].orgId;

    struct membership_batch memberships;
    struct organization_batch organizations;
    struct ddb *reads = ddb_together(tx);
    TRY(membership_batch_get(reads, &(struct membership_batch_get){.keys = keys}, &memberships));
    TRY(organization_batch_get(
        reads, &(struct organization_batch_get){.keys = {parents, keys.count}}, &organizations));
    TRY(ddb_wait(reads));

    const struct user_check still_marked = {
        .key = job->key,
        .when = {.deletion = IS(job->deletion)},
        .otherwise = &fault_not_found,
    };
    TRY(user_check(tx, &still_marked));
    for (size_t i = 0; i < memberships.count; i++)
        TRY(leave(tx, &memberships.items[i], &organizations));
    for (size_t i = 0; i < memberships.missing.count; i++)
        TRY(erase_membership(tx, &(struct membership_delete){.key = memberships.missing.items[i],
                                                             .ignore_missing = true}));
    return OK;
}

static RESULT leave_linked(struct ddb *db, const void *context, const char **cursor)
{
    const struct job *job = context;
    const struct membership_link_query query = {
        .match = {.userId = IS(job->key.userId)},
        .paging = {.limit = MEMBERSHIPS_A_ROUND, .cursor = *cursor},
    };
    struct membership_link_page links;
    struct membership_key keys[MEMBERSHIPS_A_ROUND];
    TRY(membership_link_query(db, &query, &links));
    for (size_t i = 0; i < links.count; i++)
        keys[i] = (struct membership_key){links.items[i].orgId, job->key.userId};
    if (links.count)
        DDB_TRANSACT(tx, db, leave_all(tx, job, (struct membership_keys){keys, links.count}));
    *cursor = links.next;
    return OK;
}

static RESULT leave_indexed(struct ddb *db, const void *context, const char **cursor)
{
    const struct job *job = context;
    const struct membership_query query = {
        .index = MEMBERSHIP_BY_USER,
        .match = {.userId = IS(job->key.userId)},
        .paging = {.limit = MEMBERSHIPS_A_ROUND, .cursor = *cursor},
    };
    struct membership_page page;
    struct membership_key keys[MEMBERSHIPS_A_ROUND];
    TRY(membership_query(db, &query, &page));
    for (size_t i = 0; i < page.count; i++)
        keys[i] = (struct membership_key){page.items[i].orgId, job->key.userId};
    if (page.count)
        DDB_TRANSACT(tx, db, leave_all(tx, job, (struct membership_keys){keys, page.count}));
    *cursor = page.next;
    return OK;
}

RESULT delete_user(struct call *call, const struct user_key *key)
{
    struct ddb *db = ddb_direct(call->db);
    struct job job = {.key = *key};
    DDB_TRANSACT(tx, db, mark(call, tx, &job));
    TRY(run_rounds(db, leave_linked, &job));
    TRY(run_rounds(db, leave_indexed, &job));

    const struct user_delete request = {
        .key = *key,
        .when = {.deletion = IS(job.deletion)},
        .otherwise = &fault_not_found,
    };
    return user_delete(call->db, &request, NULL);
}
