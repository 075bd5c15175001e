/* The catalogue's requests and replies that are no entity. */
#pragma once
#include "api/route.h"
#include "handlers/store/catalogue/model.h"

/* clang-format off */
#define PRODUCT_FIELDS(FIELD) \
    FIELD(name,        text,            REQUIRED,  READ_WRITE, STORE_TEXT(255)) \
    FIELD(categoryId,  text,            REQUIRED,  READ_WRITE, STORE_ID) \
    FIELD(handle,      text,            OPTIONAL,  READ_WRITE, HANDLE_RULES, .about = "Its unique name in URLs; made from the name by default") \
    FIELD(status,      product_status,  DEFAULTED, READ_WRITE, .initial = PRODUCT_ACTIVE, .about = "Only admin sees one that is not active") \
    FIELD(vendor,      text,            OPTIONAL,  READ_WRITE, STORE_TEXT(255)) \
    FIELD(tags,        text_list,       DEFAULTED, READ_WRITE, .max = MAX_TAGS, .each = {STORE_TEXT(255)}) \
    FIELD(images,      images,          DEFAULTED, READ_WRITE, .max = MAX_IMAGES) \
    FIELD(metadata,    text_dictionary, DEFAULTED, READ_WRITE, .max = MAX_METADATA, .keys = {STORE_TEXT(200)}, .each = {.max = 10000}, .about = "Anyone can read it") \
    FIELD(optionNames, text_list,       DEFAULTED, READ_WRITE, .max = MAX_VARIANT_OPTIONS, .each = {STORE_TEXT(100)}, .about = "The order in which to offer the variants' options") \
    FIELD(description, text,            OPTIONAL,  READ_WRITE, .max = MAX_DESCRIPTION)

/* The fields after `variants` are short for those of a product's only variant. */
#define NEW_PRODUCT(FIELD, INDEX) \
    FIELD(productId, text,         OPTIONAL, WRITE_ONCE, STORE_ID) \
    PRODUCT_FIELDS(FIELD) \
    FIELD(variants,  new_variants, OPTIONAL, READ_WRITE, .min = 1, .max = MAX_VARIANTS) \
    FIELD(price,     integer,      OPTIONAL, READ_WRITE, STORE_PRICE, .about = "In minor units. Required without variants") \
    FIELD(stock,     integer,      OPTIONAL, WRITE_ONCE, .min = SOME(0), .max = SOME(MAX_STOCK)) \
    FIELD(inventory, inventory,    OPTIONAL, READ_WRITE) \
    VARIANT_TERMS(FIELD)
DDB_DECLARE_SHAPE(new_product, NEW_PRODUCT);

#define PRODUCT(FIELD, INDEX) \
    FIELD(productId,      text,     REQUIRED, READ_ONLY, STORE_ID) \
    PRODUCT_FIELDS(FIELD) \
    FIELD(price,          integer,  REQUIRED, READ_ONLY, MONEY, .about = "The lowest, in minor units") \
    FIELD(compareAtPrice, integer,  OPTIONAL, READ_ONLY, .about = "The cheapest variant's") \
    FIELD(stock,          integer,  REQUIRED, READ_ONLY, .about = "The sum of its variants'") \
    FIELD(available,      boolean,  REQUIRED, READ_ONLY, .about = "Whether any variant can be bought now") \
    FIELD(variants,       variants, REQUIRED, READ_ONLY) \
    FIELD(version,        integer,  REQUIRED, READ_ONLY, .about = "It grows with every change, a sale included") \
    FIELD(createdAt,      text,     OPTIONAL, READ_ONLY) \
    FIELD(updatedAt,      text,     OPTIONAL, READ_ONLY)
DDB_DECLARE_SHAPE(product, PRODUCT);

/* Each search entry holds these too, under the short names. */
#define CARD_FIELDS(FIELD) \
    FIELD(name,           text,           REQUIRED, READ_ONLY, .saved_as = "n") \
    FIELD(handle,         text,           REQUIRED, READ_ONLY, .saved_as = "h") \
    FIELD(categoryId,     text,           REQUIRED, READ_ONLY, .saved_as = "c") \
    FIELD(status,         product_status, REQUIRED, READ_ONLY, .saved_as = "s") \
    FIELD(vendor,         text,           OPTIONAL, READ_ONLY, .saved_as = "v") \
    FIELD(image,          image,          OPTIONAL, READ_ONLY, .saved_as = "i", .about = "The first") \
    FIELD(price,          integer,        REQUIRED, READ_ONLY, MONEY, .saved_as = "p", .about = "The lowest, in minor units") \
    FIELD(compareAtPrice, integer,        OPTIONAL, READ_ONLY, .saved_as = "was", .about = "The cheapest variant's") \
    FIELD(available,      boolean,        REQUIRED, READ_ONLY, .saved_as = "a", .about = "Whether any variant can be bought now")
#define PRODUCT_CARD(FIELD, INDEX) FIELD(productId, text, REQUIRED, READ_ONLY) CARD_FIELDS(FIELD)
DDB_DECLARE_SHAPE(product_card, PRODUCT_CARD);
API_DECLARE_PAGE(product_card);

#define VARIANT_PATH(FIELD, INDEX) \
    FIELD(productId, text, REQUIRED, READ_ONLY, STORE_ID) \
    FIELD(variantId, text, REQUIRED, READ_ONLY, STORE_ID)
DDB_DECLARE_SHAPE(variant_path, VARIANT_PATH);

#define STOCK_PATH(FIELD, INDEX) \
    FIELD(productId, text, REQUIRED, READ_ONLY, STORE_ID, .about = "The id of a variant, or of a product that has only one")
DDB_DECLARE_SHAPE(stock_path, STOCK_PATH);

#define STOCK_ADJUSTMENT(FIELD, INDEX) FIELD(delta, integer, REQUIRED, WRITE_ONCE, STOCK_RANGE)
DDB_DECLARE_SHAPE(stock_adjustment, STOCK_ADJUSTMENT);

#define SHELF_COUNT(FIELD, INDEX) \
    FIELD(onHand, integer, REQUIRED, WRITE_ONCE, .min = SOME(0), .max = SOME(MAX_STOCK), .about = "All units on the shelf, with those that are sold and not yet shipped")
DDB_DECLARE_SHAPE(shelf_count, SHELF_COUNT);

#define MENU_SCOPE(FIELD, INDEX) \
    FIELD(tree, boolean, DEFAULTED, WRITE_ONCE, .initial = false, .about = "Every root in one page, each with all that is below it")
DDB_DECLARE_SHAPE(menu_scope, MENU_SCOPE);

#define MENU_ITEM(FIELD, INDEX) \
    FIELD(categoryId, text,    REQUIRED, READ_ONLY) \
    FIELD(name,       text,    REQUIRED, READ_ONLY) \
    FIELD(parentId,   text,    OPTIONAL, READ_ONLY) \
    FIELD(version,    integer, REQUIRED, READ_ONLY) \
    FIELD(children,   any,     OPTIONAL, READ_ONLY, .about = "With tree=true: a list of its subcategories by name, each in this same form")
DDB_DECLARE_SHAPE(menu_item, MENU_ITEM);
API_DECLARE_PAGE(menu_item);

#define STATUS_FILTER(FIELD) \
    FIELD(status, product_status, OPTIONAL, WRITE_ONCE, .about = "For admin, who otherwise sees every status")

#define CATEGORY_SCOPE(FIELD, INDEX) \
    FIELD(descendants, boolean, DEFAULTED, WRITE_ONCE, .initial = false, .about = "Also those of the categories below, at any depth") \
    STATUS_FILTER(FIELD)
DDB_DECLARE_SHAPE(category_scope, CATEGORY_SCOPE);

#define SEARCH_ORDER(VALUE) \
    VALUE(BY_RELEVANCE, "relevance") VALUE(CHEAPEST_FIRST, "price") VALUE(DEAREST_FIRST, "-price")
DDB_DECLARE_CHOICE(search_order, SEARCH_ORDER);

#define PRODUCT_SEARCH(FIELD, INDEX) \
    FIELD(name,     text,         OPTIONAL, WRITE_ONCE, STORE_TEXT(255), .about = "The name's beginning") \
    FIELD(handle,   text,         OPTIONAL, WRITE_ONCE | API_NOT_BLANK, HANDLE_RULES) \
    FIELD(sku,      text,         OPTIONAL, WRITE_ONCE | API_NOT_BLANK, STORE_TEXT(255), .about = "Of any variant, in any case") \
    FIELD(q,        text,         OPTIONAL, WRITE_ONCE, STORE_TEXT(255), .about = "Words in any order; the last may be a beginning") \
    FIELD(minPrice, integer,      OPTIONAL, WRITE_ONCE, STORE_PRICE, .about = "With q. In minor units") \
    FIELD(maxPrice, integer,      OPTIONAL, WRITE_ONCE, STORE_PRICE, .about = "With q. In minor units") \
    FIELD(sort,     search_order, OPTIONAL, WRITE_ONCE, .about = "With q") \
    STATUS_FILTER(FIELD)
DDB_DECLARE_SHAPE(product_search, PRODUCT_SEARCH);
/* clang-format on */
