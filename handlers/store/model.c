#include "handlers/store/model.h"
#include "handlers/store/words.h"
#include <string.h>

const char *path_below(struct arena *arena, const struct category *parent, const char *id)
{
    return arena_format(arena, "%s%s/", parent ? parent->path : "", id);
}

const char *path_root(struct arena *arena, const char *path)
{
    return arena_text(arena, path, strcspn(path, "/"));
}

size_t path_depth(const char *path)
{
    size_t depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

bool order_is_open(const struct order *order)
{
    return order->status == ORDER_PENDING || order->status == ORDER_PAID;
}

const char *order_shard_name(struct arena *arena, unsigned shard)
{
    return arena_format(arena, "%u", shard);
}

static const char *category_shelf(struct arena *arena, const struct category *category)
{
    (void)arena;
    return category->parentId ? category->parentId : TOP_SHELF;
}

static const char *category_sort_name(struct arena *arena, const struct category *category)
{
    return sort_name(arena, category->name);
}

static const char *product_root(struct arena *arena, const struct product *product)
{
    return path_root(arena, product->path);
}

static const char *product_sort_name(struct arena *arena, const struct product *product)
{
    return sort_name(arena, product->name);
}

static const char *product_initial(struct arena *arena, const struct product *product)
{
    return initial_of(arena, sort_name(arena, product->name));
}

static const char *search_word_initial(struct arena *arena, const struct search_word *entry)
{
    return initial_of(arena, entry->word);
}

static const char *order_shard(struct arena *arena, const struct order *order)
{
    unsigned sum = 0;
    for (const char *letter = order->orderId; *letter; letter++)
        sum += (uint8_t)*letter;
    return order_is_open(order) ? order_shard_name(arena, sum % ORDER_SHARDS) : NULL;
}

/* A counter would make every payment in the store wait for one item. */
static const char *invoice_number(struct arena *arena, const struct invoice *invoice)
{
    return arena_format(arena, "INV-%s", invoice->orderId);
}

DDB_DEFINE_ENTITY(category, CATEGORY, "Category");
DDB_DEFINE_ENTITY(product, PRODUCT, "Product");
DDB_DEFINE_ENTITY(stock, STOCK, "Stock");
DDB_DEFINE_ENTITY(search_word, SEARCH_WORD, "SearchWord");

DDB_DEFINE_SHAPE(address, ADDRESS);
DDB_DEFINE_ENTITY(customer, CUSTOMER, "Customer");
DDB_DEFINE_SHAPE(basket_item, BASKET_ITEM);
DDB_DEFINE_LIST(basket_items, basket_item);
DDB_DEFINE_DICTIONARY(quantities, integer);
DDB_DEFINE_CHOICE(basket_status, BASKET_STATUS);
DDB_DEFINE_ENTITY(basket, BASKET, "Basket");

DDB_DEFINE_SHAPE(buyer, BUYER);
DDB_DEFINE_CHOICE(order_status, ORDER_STATUS);
DDB_DEFINE_ENTITY(order, ORDER, "Order");
DDB_DEFINE_ENTITY(order_line, ORDER_LINE, "OrderLine");
DDB_DEFINE_ENTITY(payment, PAYMENT, "Payment");
DDB_DEFINE_ENTITY(refund, REFUND, "Refund");
DDB_DEFINE_ENTITY(provider_reference, PROVIDER_REFERENCE, "ProviderReference");
DDB_DEFINE_ENTITY(invoice, INVOICE, "Invoice");
