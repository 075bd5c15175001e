/* Runs a group of calls over the client's lanes. A call keeps its lane while it backs off, so a
 * throttled batch slows down as a whole. Times are in milliseconds, by the monotonic clock. */
#include "aws/retry.h"
#include "core/clock.h"

struct slot {
    struct attempts attempts; /* its call is NULL while the slot is free */
    struct lane *lane;        /* NULL between tries */
    int trips;                /* tries made in this slot, one after another */

    /* A try times out on silence, so a large reply that keeps coming is not cut off. */
    int64_t patience_ms, heard_ms;
    size_t progress;
};

struct group {
    struct dynamodb_session *session;
    struct arena *arena;
    struct dynamodb_call *waiting, *end;
    size_t unsettled;
    int64_t now_ms, deadline_ms;
    struct slot slots[CLIENT_LANES];
    size_t slot_count;
};

static int64_t earlier(int64_t left, int64_t right)
{
    return left < right ? left : right;
}

static void release_if_settled(struct group *group, struct slot *slot)
{
    if (!slot->attempts.settled)
        return;
    slot->attempts = (struct attempts){0};
    group->unsettled--;
}

static bool is_ready(struct group *group, struct slot *slot)
{
    if (!slot->attempts.call && group->waiting < group->end) {
        struct dynamodb_call *call = slot->attempts.call = group->waiting++;
        *call = (struct dynamodb_call){.operation = call->operation,
                                       .request = call->request,
                                       .request_length = call->request_length,
                                       .effect = call->effect};
    }
    return slot->attempts.call && !slot->lane && slot->attempts.next_try_ms <= group->now_ms;
}

static void start_try(struct group *group, struct slot *slot)
{
    struct dynamodb_session *session = group->session;
    if (group->now_ms >= group->deadline_ms) {
        retry_give_up(&slot->attempts);
        release_if_settled(group, slot);
        return;
    }
    slot->lane = client_start(session->client, (size_t)(slot - group->slots), group->arena,
                              slot->attempts.call, session->trace_id);
    slot->trips++;
    slot->patience_ms = retry_patience_ms(session, &slot->attempts);
    slot->heard_ms = group->now_ms;
    slot->progress = 0;
}

/* When the slot next needs attention, if the network brings nothing. */
static int64_t due_ms(const struct group *group, const struct slot *slot)
{
    if (slot->lane)
        return earlier(slot->heard_ms + slot->patience_ms, group->deadline_ms);
    if (slot->attempts.call)
        return slot->attempts.next_try_ms;
    return group->waiting < group->end ? group->now_ms : INT64_MAX;
}

static void check_try(struct group *group, struct slot *slot)
{
    struct lane *lane = slot->lane;
    const size_t progress = lane->transfer.received + (size_t)lane->sends;
    if (progress != slot->progress) {
        slot->progress = progress;
        slot->heard_ms = group->now_ms;
    }
    if (!lane->done && group->now_ms < due_ms(group, slot))
        return;
    client_finish(group->session->client, lane);
    slot->lane = NULL;
    retry_or_settle(group->session, group->arena, &slot->attempts, lane, group->now_ms);
    release_if_settled(group, slot);
}

static void step(struct group *group)
{
    struct dynamodb *client = group->session->client;
    struct slot *const end = group->slots + group->slot_count;

    group->now_ms = clock_monotonic_us() / 1000;
    for (struct slot *slot = group->slots; slot < end; slot++)
        if (is_ready(group, slot))
            start_try(group, slot);

    if (client->in_flight > 0)
        client_advance(client);
    group->now_ms = clock_monotonic_us() / 1000;
    for (struct slot *slot = group->slots; slot < end; slot++)
        if (slot->lane)
            check_try(group, slot);

    int64_t wake_ms = INT64_MAX;
    for (const struct slot *slot = group->slots; slot < end; slot++)
        wake_ms = earlier(wake_ms, due_ms(group, slot));
    if (group->unsettled > 0 && wake_ms > group->now_ms)
        client_wait(client, wake_ms - group->now_ms);
}

void dynamodb_send(struct dynamodb_session *session, struct arena *arena,
                   struct dynamodb_call *calls, size_t count)
{
    if (count == 0)
        return;
    struct group group = {
        .session = session,
        .arena = arena,
        .waiting = calls,
        .end = calls + count,
        .unsettled = count,
        .deadline_ms = session->deadline_ms
                           ? clock_monotonic_us() / 1000 + (session->deadline_ms - clock_now_ms())
                           : INT64_MAX,
        .slot_count = count < CLIENT_LANES ? count : CLIENT_LANES,
    };
    while (group.unsettled > 0)
        step(&group);

    int trips = 0;
    for (size_t i = 0; i < group.slot_count; i++)
        if (group.slots[i].trips > trips)
            trips = group.slots[i].trips;
    session->usage.trips += trips;
}
