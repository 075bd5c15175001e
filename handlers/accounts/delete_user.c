/* Deleting a user takes several transactions. The first marks a user who owns nothing, which stops
 * invitations and new ownerships. Then their memberships go, and last the user with their claims,
 * so that a delete that was interrupted can be repeated.
 *
 * Each step depends on the mark's own id: a slow delete never touches a user created again. */
#include "handlers/accounts/roster.h"
#include "handlers/accounts/rounds.h"
#include "handlers/accounts/routes.h"

enum {
    READS_A_ROUND = 1000,
    /* The mark's check, then a membership, its link and its organization each. */
    ERASURES_A_ROUND = (DDB_MAX_ACTIONS - 1) / 3,
};

static const struct fault still_an_owner = {FAULT_CONFLICT, "INVALID_STATE",
                                            "The user owns an organization"};

/* A visit to each membership that the user may have. */
struct job {
    struct user_key key;
    const char *deletion;
    int page_size;
    struct result (*visit)(struct ddb *db, const struct job *job, struct membership_keys keys);
};

static RESULT visit_linked(struct ddb *db, const void *context, const char **cursor)
{
    const struct job *job = context;
    const struct membership_link_query query = {
        .match = {.userId = IS(job->key.userId)},
        .paging = {.limit = job->page_size, .cursor = *cursor},
    };
    struct membership_link_page page;
    TRY(membership_link_query(db, &query, &page));
    *cursor = page.next;

    struct membership_key *keys = arena_zeroed(db->arena, page.count, sizeof *keys);
    for (size_t i = 0; i < page.count; i++)
        keys[i] = (struct membership_key){.orgId = page.items[i].orgId, .userId = job->key.userId};
    return page.count ? job->visit(db, job, (struct membership_keys){keys, page.count}) : OK;
}

static RESULT visit_indexed(struct ddb *db, const void *context, const char **cursor)
{
    const struct job *job = context;
    const struct membership_query query = {
        .index = MEMBERSHIP_BY_USER,
        .match = {.userId = IS(job->key.userId)},
        .paging = {.limit = job->page_size, .cursor = *cursor},
    };
    struct membership_page page;
    TRY(membership_query(db, &query, &page));
    *cursor = page.next;

    struct membership_key *keys = arena_zeroed(db->arena, page.count, sizeof *keys);
    for (size_t i = 0; i < page.count; i++)
        keys[i] = (struct membership_key){.orgId = page.items[i].orgId, .userId = job->key.userId};
    return page.count ? job->visit(db, job, (struct membership_keys){keys, page.count}) : OK;
}

/* The links name all that this service wrote. The index adds what another writer did. */
static RESULT visit_memberships(struct ddb *db, const struct job *job)
{
    TRY(run_rounds(db, visit_linked, job));
    return run_rounds(db, visit_indexed, job);
}

static RESULT refuse_owner(struct ddb *db, const struct membership *membership)
{
    if (!is_active_owner(membership))
        return OK;
    bool exists;
    struct organization owned;
    const struct organization_read read = {.key = {membership->orgId}, .found = &exists};
    TRY(organization_read(db, &read, &owned));
    if (!exists)
        return OK;
    return FAIL(&still_an_owner,
                arena_format(db->arena, "The user owns the organization %s: transfer or delete it",
                             owned.orgId));
}

static RESULT refuse_owners(struct ddb *db, const struct job *job, struct membership_keys keys)
{
    (void)job;
    struct membership_batch memberships;
    TRY(membership_batch_get(db, &(struct membership_batch_get){.keys = keys}, &memberships));
    for (size_t i = 0; i < memberships.count; i++)
        TRY(refuse_owner(db, &memberships.items[i]));
    return OK;
}

/* An ownership gained during the search gives the user a new stamp, so the search runs again. */
static RESULT mark(struct call *call, struct ddb *tx, struct job *job)
{
    struct user user;
    TRY(user_get(tx, &job->key, &user));
    job->deletion = user.deletion ? user.deletion : new_id(call->arena);

    const struct user_update update = {
        .key = job->key,
        .set = {.deletion = TO(job->deletion)},
        .version = call->if_match,
        .unchanged = true,
        .keep_version = true,
    };
    TRY(user_update(tx, &update, NULL));
    const struct job search = {.key = job->key, .page_size = READS_A_ROUND, .visit = refuse_owners};
    return user.deletion ? OK : visit_memberships(ddb_direct(tx), &search);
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
    TRY(refuse_owner(tx, membership));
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

static RESULT erase_memberships(struct ddb *db, const struct job *job, struct membership_keys keys)
{
    DDB_TRANSACT(tx, db, leave_all(tx, job, keys));
    return OK;
}

RESULT delete_user(struct call *call, const struct user_key *key)
{
    struct ddb *db = ddb_direct(call->db);
    struct job job = {.key = *key, .page_size = ERASURES_A_ROUND, .visit = erase_memberships};
    DDB_TRANSACT(tx, db, mark(call, tx, &job));
    TRY(visit_memberships(db, &job));

    const struct user_delete request = {
        .key = *key,
        .when = {.deletion = IS(job.deletion)},
        .otherwise = &fault_contended,
    };
    return user_delete(call->db, &request, NULL);
}
