/* Lists of products. */
#include "handlers/store/catalogue/categories.h"
#include "handlers/store/catalogue/cluster/cluster.h"
#include "handlers/store/catalogue/reading.h"
#include "handlers/store/catalogue/routes.h"
#include "handlers/store/catalogue/search/search.h"
#include "handlers/store/catalogue/search/words.h"
#include "handlers/store/format.h"

/* Yields the one status that the caller is to see, or none for all. */
static RESULT visible_status(const struct call *call, enum product_status asked,
                             enum product_status *status)
{
    *status = call_is_admin(call) ? asked : PRODUCT_ACTIVE;
    if (asked && asked != *status)
        return FAIL(&fault_forbidden, "Only admin sees products that are not active");
    return OK;
}

static RESULT list_cards(struct call *call, struct listing_query query, enum product_status status,
                         struct product_card_page *page)
{
    if (status)
        query.filter.status = (struct product_status_test)IS(status);
    query.filter_keeps_most = true;
    query.paging = call->paging;
    struct listing_page listings;
    TRY(listing_query(call->db, &query, &listings));

    struct product_card *cards = arena_zeroed(call->arena, listings.count, sizeof *cards);
    for (size_t i = 0; i < listings.count; i++) {
        if (!listings.items[i].handle)
            return FAIL(&fault_needs_migration, NULL);
        cards[i] = card_of(&listings.items[i]);
    }
    *page = (struct product_card_page){cards, listings.count, listings.next};
    return OK;
}

RESULT list_category_products(struct call *call, const struct category_key *key,
                              const struct category_scope *scope, struct product_card_page *page)
{
    enum product_status status;
    struct category category;
    TRY(visible_status(call, scope->status, &status));
    TRY(read_category(call->db, key->categoryId, &category));
    const struct text_test here = IS(category.path), here_or_below = BEGINS_WITH(category.path);
    const struct listing_query query = {
        .index = PRODUCTS_BY_CATEGORY,
        .match = {.rootId = IS(path_root(call->arena, category.path)),
                  .path = scope->descendants.value ? here_or_below : here},
    };
    return list_cards(call, query, status, page);
}

static RESULT find_by_name(struct call *call, const struct product_search *search,
                           struct product_card_page *page)
{
    const char *beginning = sort_name(call->arena, search->name);
    const struct listing_query query = {.index = PRODUCTS_BY_NAME,
                                        .match = {.sortName = BEGINS_WITH(beginning)}};
    return *beginning ? list_cards(call, query, search->status, page) : OK;
}

static RESULT find_by_handle(struct ddb *db, const struct product_search *search,
                             struct product_card_page *page)
{
    struct product_handle handle;
    struct listing listing;
    bool found = false;
    const struct product_handle_read claim = {.key = {search->handle}, .found = &found};
    TRY(product_handle_read(db, &claim, &handle));
    if (found)
        TRY(listing_read(db, &(struct listing_read){.key = {handle.productId}, .found = &found},
                         &listing));
    if (found && (!search->status || listing.status == search->status))
        ARENA_PUSH(db->arena, page->items, page->count) = card_of(&listing);
    return OK;
}

static RESULT check_combination(struct arena *arena, const struct product_search *search)
{
    if (!!search->name + !!search->handle + !!search->sku + !!search->q > 1)
        return ddb_invalid(arena, search->q ? "q" : (search->sku ? "sku" : "handle"),
                           "cannot be combined with another of name, handle, sku and q");
    if (!search->q && (search->minPrice.present || search->maxPrice.present || search->sort))
        return ddb_invalid(arena, "q", "is required with minPrice, maxPrice or sort");
    return OK;
}

RESULT find_products(struct call *call, const struct product_search *asked,
                     struct product_card_page *page)
{
    struct product_search search = *asked;
    TRY(check_combination(call->arena, asked));
    TRY(visible_status(call, asked->status, &search.status));
    TRY(require_current_format(call->db));

    *page = (struct product_card_page){0};
    if (search.name)
        return find_by_name(call, &search, page);
    if (search.handle)
        return find_by_handle(call->db, &search, page);
    if (search.sku)
        return search_by_sku(call->db, &search, call->paging, page);
    if (search.q)
        return search_products(call->db, &search, call->paging, page);
    return list_cards(call, (struct listing_query){.index = PRODUCTS_BY_NAME}, search.status, page);
}
