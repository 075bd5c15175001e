/* The routes of customers and baskets, with the requests and replies that are no entity. */
#pragma once
#include "api/route.h"
#include "handlers/store/customers/model.h"

/* The caller whose id is in the path, or who has taken that profile over. */
extern const struct api_access the_customer;

/* clang-format off */
#define NEW_CUSTOMER(FIELD, INDEX) \
    FIELD(customerId, text,    OPTIONAL, WRITE_ONCE, STORE_ID, .about = "The caller's id by default") \
    FIELD(email,      text,    REQUIRED, WRITE_ONCE, EMAIL_RULES) \
    FIELD(name,       text,    REQUIRED, WRITE_ONCE, STORE_TEXT(200)) \
    FIELD(address,    address, OPTIONAL, WRITE_ONCE)
DDB_DECLARE_SHAPE(new_customer, NEW_CUSTOMER);

#define CUSTOMER_SEARCH(FIELD, INDEX) FIELD(email, text, OPTIONAL, WRITE_ONCE | API_NOT_BLANK, EMAIL_RULES)
DDB_DECLARE_SHAPE(customer_search, CUSTOMER_SEARCH);

#define CUSTOMER_EMAIL_MOVE(FIELD, INDEX) \
    FIELD(previous, text, OPTIONAL, WRITE_ONCE, EMAIL_RULES, .about = "Left out only if the customer has no email") \
    FIELD(value,    text, REQUIRED, WRITE_ONCE, EMAIL_RULES)
DDB_DECLARE_SHAPE(customer_email_move, CUSTOMER_EMAIL_MOVE);

#define NEW_BASKET(FIELD, INDEX) FIELD(basketId, text, OPTIONAL, WRITE_ONCE, STORE_ID)
DDB_DECLARE_SHAPE(new_basket, NEW_BASKET);

#define BASKET_LINE(FIELD, INDEX) \
    FIELD(customerId, text, REQUIRED, READ_ONLY, STORE_ID) \
    FIELD(basketId,   text, REQUIRED, READ_ONLY, STORE_ID) \
    FIELD(variantId,  text, REQUIRED, READ_ONLY, STORE_ID)
DDB_DECLARE_SHAPE(basket_line, BASKET_LINE);

#define LINE_QUANTITY(FIELD, INDEX) \
    FIELD(quantity, integer, REQUIRED, WRITE_ONCE, .min = SOME(1), .about = "At most MAX_LINE_QUANTITY")
DDB_DECLARE_SHAPE(line_quantity, LINE_QUANTITY);

#define CHOSEN_ITEM(FIELD, INDEX) FIELD(item, basket_item, REQUIRED, READ_ONLY)
DDB_DECLARE_SHAPE(chosen_item, CHOSEN_ITEM);
API_DECLARE_PAGE(basket_item);

#define CUSTOMER_PATH "/customers/{customerId}"
#define BASKET_PATH   CUSTOMER_PATH "/baskets/{basketId}"

#define CUSTOMER_ROUTES(ROUTE) \
    ROUTE("POST /customers",               create_customer,       signed_in,    KEYED,  NONE,          ITEM(new_customer),        201, ITEM(customer), "Become a customer") \
    ROUTE("GET /customers",                find_customer,         admin_only,   READS,  NONE,          QUERY(customer_search),    200, PAGE(customer), "List all customers, or find one by email") \
    ROUTE("GET " CUSTOMER_PATH,            get_customer,          the_customer, READS,  KEY(customer), NONE,                      200, ITEM(customer), "Read a customer") \
    ROUTE("PATCH " CUSTOMER_PATH,          update_customer,       the_customer, SINGLE, KEY(customer), CHANGE(customer),          200, ITEM(customer), "Change a customer's name, or parts of the address") \
    ROUTE("DELETE " CUSTOMER_PATH,         delete_customer,       the_customer, ATOMIC, KEY(customer), NONE,                      204, NONE,           "Erase a customer") \
    ROUTE("PUT " CUSTOMER_PATH "/address", replace_address,       the_customer, SINGLE, KEY(customer), ITEM(address),             200, ITEM(customer), "Replace a customer's whole address") \
    ROUTE("PUT " CUSTOMER_PATH "/email",   change_customer_email, the_customer, KEYED,  KEY(customer), ITEM(customer_email_move), 204, NONE,           "Change a customer's email") \
    \
    ROUTE("POST " CUSTOMER_PATH "/baskets",           create_basket,      the_customer, ATOMIC, KEY(customer),     ITEM(new_basket),    201, ITEM(basket),      "Open a basket") \
    ROUTE("GET " CUSTOMER_PATH "/baskets",            list_baskets,       the_customer, READS,  KEY(customer),     NONE,                200, PAGE(basket),      "List the open baskets") \
    ROUTE("GET " BASKET_PATH,                         get_basket,         the_customer, READS,  KEY(basket),       NONE,                200, ITEM(basket),      "Read a basket at today's prices") \
    ROUTE("DELETE " BASKET_PATH,                      delete_basket,      the_customer, ATOMIC, KEY(basket),       NONE,                204, NONE,              "Delete a basket") \
    ROUTE("GET " BASKET_PATH "/items",                list_basket_items,  the_customer, READS,  KEY(basket),       NONE,                200, PAGE(basket_item), "List a basket's items") \
    ROUTE("PUT " BASKET_PATH "/items/{variantId}",    put_basket_item,    the_customer, ATOMIC, PATH(basket_line), ITEM(line_quantity), 200, BARE(chosen_item), "Set a variant's quantity in a basket") \
    ROUTE("DELETE " BASKET_PATH "/items/{variantId}", delete_basket_item, the_customer, ATOMIC, PATH(basket_line), NONE,                204, NONE,              "Take a variant out of a basket")
/* clang-format on */

CUSTOMER_ROUTES(API_PROTOTYPE)
