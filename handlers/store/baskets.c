#include "handlers/store/baskets.h"
#include "core/clock.h"
#include "core/id.h"
#include "handlers/store/faults.h"
#include "handlers/store/routes.h"
#include "handlers/store/settings.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    OPEN_BASKET_DAYS = 30,
    BASKETS_READ_A_PAGE = 100, /* the closed ones are passed over */
};

int64_t expiry_in_days(int days)
{
    return clock_now_ms() / 1000 + days * 24 * 60 * 60;
}

RESULT require_allowed_quantity(struct arena *arena, const char *path, int64_t quantity)
{
    if (quantity <= store_settings.max_line_quantity)
        return OK;
    return ddb_invalid(
        arena, path,
        arena_format(arena, "must be at most %" PRId64, store_settings.max_line_quantity));
}

static struct basket_item priced(const struct stock *stock, int64_t quantity)
{
    return (struct basket_item){
        .productId = stock->productId,
        .name = stock->name,
        .price = stock->price,
        .quantity = quantity,
        .total = stock->onSale ? stock->price * quantity : 0,
        .available = stock->onSale && stock->units >= quantity,
    };
}

static int by_product(const void *left, const void *right)
{
    return strcmp(((const struct stock *)left)->productId,
                  ((const struct stock *)right)->productId);
}

static void price_basket(struct arena *arena, const struct stock_batch *sorted,
                         struct basket *basket)
{
    struct basket_item *items = arena_zeroed(arena, basket->quantities.count, sizeof *items);
    int64_t total = 0;
    for (size_t i = 0; i < basket->quantities.count; i++) {
        const quantities_item line = basket->quantities.items[i];
        const struct stock *stock = bsearch(&(struct stock){.productId = line.key}, sorted->items,
                                            sorted->count, sizeof *stock, by_product);
        items[i] = priced(stock, line.value);
        total += items[i].total;
    }
    basket->items = (struct basket_items){items, basket->quantities.count};
    basket->total = (integer_optional)SOME(total);
    basket->currency = store_settings.currency;
}

RESULT price_baskets(struct ddb *db, struct basket *baskets, size_t count)
{
    struct stock_key *keys = NULL;
    size_t key_count = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t line = 0; line < baskets[i].quantities.count; line++)
            ARENA_PUSH(db->arena, keys, key_count) =
                (struct stock_key){baskets[i].quantities.items[line].key};

    struct stock_batch stock;
    TRY(stock_batch_get(db, &(struct stock_batch_get){.keys = {keys, key_count}}, &stock));
    if (stock.missing.count > 0)
        return FAIL(&fault_internal, "A product in a basket has no stock item");
    if (stock.count > 1)
        qsort(stock.items, stock.count, sizeof *stock.items, by_product);
    for (size_t i = 0; i < count; i++)
        price_basket(db->arena, &stock, &baskets[i]);
    return OK;
}

RESULT create_basket(struct call *call, const struct customer_key *key,
                     const struct new_basket *body, struct basket *created)
{
    const struct customer_update owner = {
        .key = *key,
        .set = {.basketsOpened = ADD(1)},
        .version = call->if_match,
        .if_missing = &fault_no_customer,
        .keep_version = true,
    };
    TRY(customer_update(call->db, &owner, NULL));
    /* A closed basket gives up its id, so that a client can always call its basket "cart". */
    const struct basket_put opening = {
        .item = {.customerId = key->customerId,
                 .basketId = body->basketId ? body->basketId : new_id(call->arena),
                 .status = BASKET_OPEN,
                 .expires = SOME(expiry_in_days(OPEN_BASKET_DAYS))},
        .when = {.status = IS_NOT(BASKET_OPEN)},
        .otherwise = &fault_basket_exists,
    };
    TRY(basket_put(call->db, &opening, created));
    return price_baskets(call->db, created, 1);
}

RESULT list_baskets(struct call *call, const struct customer_key *key, struct basket_page *page)
{
    struct basket_query query = {
        OF_CUSTOMER(key),
        .filter = {.status = IS(BASKET_OPEN)},
        .paging = call->paging,
    };
    query.paging.max_calls = 1;
    query.paging.min_read = BASKETS_READ_A_PAGE;
    TRY(basket_query(call->db, &query, page));
    return price_baskets(call->db, page->items, page->count);
}

RESULT get_basket(struct call *call, const struct basket_key *key, struct basket *basket)
{
    TRY(basket_get(call->db, key, basket));
    return price_baskets(call->db, basket, 1);
}

RESULT delete_basket(struct call *call, const struct basket_key *key)
{
    const struct basket_delete deletion = {.key = *key, .version = call->if_match};
    return basket_delete(call->db, &deletion, NULL);
}

RESULT list_basket_items(struct call *call, const struct basket_key *key,
                         struct basket_item_page *page)
{
    const char *query = arena_format(call->arena, "items of %s %s", key->customerId, key->basketId);
    const char *after;
    struct basket basket;
    TRY(ddb_open_cursor(call->db, query, call->paging.cursor, &after));
    TRY(basket_get(call->db, key, &basket));

    struct quantities *lines = &basket.quantities;
    while (after && lines->count > 0 && strcmp(lines->items->key, after) <= 0)
        *lines = (struct quantities){lines->items + 1, lines->count - 1};
    if (lines->count > (size_t)call->paging.limit) {
        lines->count = (size_t)call->paging.limit;
        TRY(ddb_seal_cursor(call->db, query, lines->items[lines->count - 1].key, &page->next));
    }
    TRY(price_baskets(call->db, &basket, 1));
    page->items = basket.items.items;
    page->count = basket.items.count;
    return OK;
}

static bool has_room_for(const struct basket *basket, const char *productId)
{
    for (size_t i = 0; i < basket->quantities.count; i++)
        if (text_equal(basket->quantities.items[i].key, productId))
            return true;
    return basket->quantities.count < MAX_BASKET_LINES;
}

RESULT put_basket_item(struct call *call, const struct basket_line *line,
                       const struct line_quantity *body, struct chosen_item *chosen)
{
    TRY(require_allowed_quantity(call->arena, "quantity", body->quantity));
    const struct basket_key key = {line->customerId, line->basketId};
    struct basket basket;
    struct stock stock;
    struct ddb *both = ddb_together(call->db);
    TRY(basket_get(both, &key, &basket));
    const struct stock_read read = {.key = {line->productId}, .if_missing = &fault_no_product};
    TRY(stock_read(both, &read, &stock));
    TRY(ddb_wait(both));

    if (!stock.onSale)
        return FAIL(&fault_no_product, NULL);
    if (basket.status != BASKET_OPEN)
        return FAIL(&fault_basket_closed, NULL);
    if (!has_room_for(&basket, line->productId))
        return ddb_invalid(call->arena, "productId",
                           arena_format(call->arena, "does not fit: a basket holds %d products",
                                        MAX_BASKET_LINES));

    chosen->item = priced(&stock, body->quantity);
    const struct basket_update update = {
        .key = key,
        .set = {.quantities = EDITS(quantities, {line->productId, TO(body->quantity)}),
                .expires = TO(expiry_in_days(OPEN_BASKET_DAYS))},
        .when = {.status = IS(BASKET_OPEN),
                 .any_of = TESTS(basket, {.quantities = SIZE_AT_MOST(MAX_BASKET_LINES - 1)},
                                 {.quantities = ELEMENTS(quantities, {line->productId, EXISTS})})},
        .version = call->if_match,
        .otherwise = &fault_contended,
    };
    return basket_update(call->db, &update, NULL);
}

RESULT delete_basket_item(struct call *call, const struct basket_line *line)
{
    const struct basket_update update = {
        .key = {line->customerId, line->basketId},
        .set = {.quantities = EDITS(quantities, {line->productId, REMOVE}),
                .expires = TO(expiry_in_days(OPEN_BASKET_DAYS))},
        .when = {.status = IS(BASKET_OPEN)},
        .version = call->if_match,
        .otherwise = &fault_basket_closed,
    };
    return basket_update(call->db, &update, NULL);
}
