/* The store's invariants, for `daintree check`. */
#pragma once
#include "api/upkeep.h"
#include "handlers/store/model.h"

/* Reads an item that may be missing, and then is all zeroes: FIND(audit, stock, &stock, id) */
#define FIND(audit, T, item, ...) \
    T##_read((audit)->db, &(struct T##_read){.key = {__VA_ARGS__}, .found = &(bool){false}}, (item))

/* clang-format off */
#define STORE_UPKEEP(CHECK, REPAIR, IMPORT)                 \
    CHECK(category, category_is_in_the_tree)                \
    CHECK(category, category_counts_its_contents)           \
    CHECK(product, product_is_in_its_category)              \
    CHECK(product, product_has_its_stock)                   \
    CHECK(product, product_has_its_words)                   \
    CHECK(stock, stock_has_its_product)                     \
    CHECK(search_word, word_belongs_to_its_product)         \
    CHECK(customer, customer_counts_open_orders)            \
    CHECK(basket, basket_has_its_owner_and_products)        \
    CHECK(order, order_sums_its_lines)                      \
    CHECK(order, order_sums_its_money)                      \
    CHECK(order, order_has_what_its_status_needs)           \
    CHECK(order_line, line_has_its_order_and_stock)         \
    CHECK(payment, payment_has_its_order_and_reference)     \
    CHECK(refund, refund_has_its_order_and_reference)       \
    CHECK(provider_reference, reference_has_its_user)       \
    CHECK(invoice, invoice_matches_its_order)               \
    IMPORT("category", "POST /categories", "categoryId")    \
    IMPORT("product", "POST /products", "productId")
/* clang-format on */

#define STORE_CHECK_PROTOTYPE(T, function) RESULT function(struct audit *, const struct T *);
STORE_UPKEEP(STORE_CHECK_PROTOTYPE, DDB_DROP, DDB_DROP)

extern const struct upkeep store_upkeep;
