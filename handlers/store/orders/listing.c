#include "handlers/store/orders/listing.h"
#include "core/clock.h"
#include "core/id.h"
#include "handlers/store/format.h"
#include "handlers/store/orders/money.h"
#include "handlers/store/orders/routes.h"
#include <string.h>

enum {
    DAY_MS = 24 * 60 * 60 * 1000,
    ID_LEAD_MS = 60 * 1000, /* an order's id is made a moment before its createdAt */
};

static RESULT query_orders(struct ddb *db, const struct shard_request *request,
                           struct ddb_mixed_page *page)
{
    struct order_range range = *(const struct order_range *)request->terms;
    if (request->after)
        *(range.newest_first ? &range.highest_id : &range.lowest_id) = request->after;
    struct order_query query = {
        .index = range.status ? ORDERS_BY_STATUS : ALL_ORDERS,
        .match = {.shard = IS(request->shard),
                  .orderId = BETWEEN(range.lowest_id, range.highest_id)},
        .descending = range.newest_first,
        .paging = request->paging,
        .if_unreadable = DDB_PASS_OVER,
    };
    if (range.status)
        SET_FIELD(query.match.status, IS(range.status));
    return order_query_mixed(db, &query, ENTITIES(order_type), page);
}

static const char *id_of_order(struct arena *arena, const struct ddb_item *item)
{
    (void)arena;
    return order_of(item) ? order_of(item)->orderId : debt_of(item)->orderId;
}

struct sharded_list list_of_orders(struct arena *arena, const struct order_range *range)
{
    return (struct sharded_list){
        .name = arena_format(arena, "orders %d %s %s", (int)range->status, range->lowest_id,
                             range->highest_id),
        .descending = range->newest_first,
        .terms = range,
        .query = query_orders,
        .position = id_of_order,
    };
}

static bool is_wanted(const struct order_search *search, const struct order *order)
{
    const char *time = order->createdAt ? order->createdAt : "";
    return (!search->status || order->status == search->status) &&
           (!search->owed.present || (order->owed.value > 0) == search->owed.value) &&
           (!search->from || strncmp(time, search->from, strlen(search->from)) >= 0) &&
           (!search->to || strncmp(time, search->to, strlen(search->to)) <= 0);
}

static void add_if_wanted(struct arena *arena, const struct order_search *search,
                          const struct order *order, struct order_page *page)
{
    if (is_wanted(search, order))
        ARENA_PUSH(arena, page->items, page->count) = *order;
}

static RESULT find_by_reference(struct call *call, const struct order_search *search,
                                struct order_page *page)
{
    struct order_key key;
    struct order order;
    const struct result found = find_order_by_reference(call->db, search->reference, &key);
    if (found.fault == &fault_not_found)
        return OK;
    TRY(found);
    TRY(order_get(call->db, &key, &order));
    if (search->owed.present && order_is_in_format_1(&order))
        return FAIL(&fault_needs_migration, NULL);
    add_if_wanted(call->arena, search, &order, page);
    return OK;
}

static RESULT query_debts(struct ddb *db, const struct shard_request *request,
                          struct ddb_mixed_page *page)
{
    const struct debt_query query = {
        .match = {.shard = IS(request->shard),
                  .orderId = ABOVE(request->after ? request->after : BEFORE_EVERY_ID)},
        .paging = request->paging,
    };
    return debt_query_mixed(db, &query, ENTITIES(debt_type), page);
}

static RESULT find_owed(struct call *call, const struct order_search *search,
                        struct order_page *page)
{
    const struct sharded_list list = {"debts", .needs_current_format = true, .query = query_debts,
                                      .position = id_of_order};
    struct ddb_mixed_page debts;
    TRY(page_of_shards(call->db, &list, call->paging, &debts));
    struct order_key *keys = arena_zeroed(call->arena, debts.count, sizeof *keys);
    for (size_t i = 0; i < debts.count; i++)
        keys[i] = (struct order_key)KEY_OF_ORDER(debt_of(&debts.items[i]));

    struct order_batch orders;
    TRY(order_batch_get(call->db, &(struct order_batch_get){.keys = {keys, debts.count}}, &orders));
    for (size_t i = 0; i < orders.count; i++)
        add_if_wanted(call->arena, search, &orders.items[i], page);
    page->next = debts.next;
    return OK;
}

static const char *first_id_of(struct arena *arena, const char *day, int64_t shift_ms)
{
    int64_t start = 0;
    const bool has_ids = clock_parse_date(day, &start) && start + shift_ms > 0;
    return id_prefix_at(arena, has_ids ? start + shift_ms : 0);
}

/* Ids begin with their time. The open orders are queues of work, so the oldest comes first. */
static struct order_range range_of(struct arena *arena, const struct order_search *search)
{
    const bool is_queue = search->status == ORDER_PENDING || search->status == ORDER_PAID;
    return (struct order_range){
        .status = search->status,
        .lowest_id = search->from ? first_id_of(arena, search->from, -ID_LEAD_MS) : BEFORE_EVERY_ID,
        .highest_id = search->to ? first_id_of(arena, search->to, DAY_MS) : PAST_EVERY_ID,
        .newest_first = !is_queue || search->from || search->to,
    };
}

RESULT require_ordered_days(struct arena *arena, const char *from, const char *to)
{
    return from && to && strcmp(from, to) > 0 ? ddb_invalid(arena, "to", "must not be before from")
                                              : OK;
}

RESULT find_orders(struct call *call, const struct order_search *search, struct order_page *page)
{
    TRY(require_ordered_days(call->arena, search->from, search->to));
    *page = (struct order_page){0};
    if (search->reference)
        return find_by_reference(call, search, page);
    if (search->owed.value)
        return find_owed(call, search, page);

    const struct order_range range = range_of(call->arena, search);
    struct sharded_list list = list_of_orders(call->arena, &range);
    list.needs_current_format = true;
    struct ddb_mixed_page found;
    TRY(page_of_shards(call->db, &list, call->paging, &found));
    for (size_t i = 0; i < found.count; i++)
        add_if_wanted(call->arena, search, order_of(&found.items[i]), page);
    page->next = found.next;
    return OK;
}

/* The index only says whose it is. Its copy may be old, and staff act on what this shows. */
RESULT get_order_by_id(struct call *call, const struct order_id *id, struct order *order)
{
    const struct order_query query = {
        .index = ALL_ORDERS,
        .match = {.shard = IS(shard_of(id->orderId)), .orderId = IS(id->orderId)},
        .if_unreadable = DDB_READ_REST,
    };
    struct order_page found;
    TRY(order_query(call->db, &query, &found));
    if (found.count > 0)
        return order_get(call->db, &(struct order_key)KEY_OF_ORDER(found.items), order);
    TRY(require_current_format(call->db));
    return FAIL(&fault_not_found, NULL);
}
