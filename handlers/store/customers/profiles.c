#include "handlers/email/handover.h"
#include "handlers/store/customers/routes.h"
#include "handlers/store/shards.h"

static RESULT query_customers(struct ddb *db, const struct shard_request *request,
                              struct ddb_mixed_page *page)
{
    const struct customer_query query = {
        .index = ALL_CUSTOMERS,
        .match = {.shard = IS(request->shard),
                  .customerId = ABOVE(request->after ? request->after : BEFORE_EVERY_ID)},
        .paging = request->paging,
    };
    return customer_query_mixed(db, &query, ENTITIES(customer_type), page);
}

static const char *id_of(struct arena *arena, const struct ddb_item *item)
{
    (void)arena;
    return customer_of(item)->customerId;
}

static RESULT list_customers(struct call *call, struct customer_page *page)
{
    const struct sharded_list all = {"customers", .needs_current_format = true,
                                     .query = query_customers, .position = id_of};
    struct ddb_mixed_page found;
    TRY(page_of_shards(call->db, &all, call->paging, &found));
    *page = (struct customer_page){.next = found.next};
    for (size_t i = 0; i < found.count; i++)
        ARENA_PUSH(call->arena, page->items, page->count) = *customer_of(&found.items[i]);
    return OK;
}

RESULT find_customer(struct call *call, const struct customer_search *search,
                     struct customer_page *page)
{
    if (!search->email)
        return list_customers(call, page);
    struct customer_key holder;
    TRY(find_holder_of_old_spelling(call, customer_type, CUSTOMER_EMAIL_SCOPE, search->email,
                                    &holder.customerId));
    if (holder.customerId) {
        *page = (struct customer_page){ARENA_NEW(call->arena, struct customer), 1};
        return customer_get(call->db, &holder, page->items);
    }
    const struct customer_query query = {
        .index = CUSTOMER_BY_EMAIL, .match = {.email = IS(search->email)}, .paging = call->paging};
    return customer_query(call->db, &query, page);
}

RESULT get_customer(struct call *call, const struct customer_key *key, struct customer *customer)
{
    return customer_get(call->db, key, customer);
}

RESULT update_customer(struct call *call, const struct customer_key *key,
                       const struct customer_change *change, struct customer *updated)
{
    reply_shows_customer(call->db, key->customerId);
    const struct customer_update update = {.key = *key, .set = *change, .version = call->if_match};
    return customer_update(call->db, &update, updated);
}

RESULT replace_address(struct call *call, const struct customer_key *key,
                       const struct address *address, struct customer *updated)
{
    return update_customer(call, key, &(struct customer_change){.address = REPLACE(address)},
                           updated);
}
