/* The routes of orders and of the back office, with the requests and replies that are no entity. */
#pragma once
#include "events/events.h"
#include "handlers/store/customers/routes.h"
#include "handlers/store/orders/events.h"
#include "handlers/store/pricing/routes.h"

extern const struct api_access payments_group, customer_or_payments;

/* clang-format off */
#define CHECKOUT_TERMS(FIELD, INDEX) \
    FIELD(expectedTotal, integer, REQUIRED, WRITE_ONCE, MONEY, .min = SOME(0), .about = "The total that the buyer agreed to") \
    BUYER_CHOICES(FIELD)
DDB_DECLARE_SHAPE(checkout_terms, CHECKOUT_TERMS);

#define PAYMENT_RECEIPT(FIELD, INDEX) \
    FIELD(payment, payment, REQUIRED, READ_ONLY) \
    FIELD(order,   order,   REQUIRED, READ_ONLY)
DDB_DECLARE_SHAPE(payment_receipt, PAYMENT_RECEIPT);

#define REFUND_RECEIPT(FIELD, INDEX) \
    FIELD(refund, refund, REQUIRED, READ_ONLY) \
    FIELD(order,  order,  REQUIRED, READ_ONLY)
DDB_DECLARE_SHAPE(refund_receipt, REFUND_RECEIPT);

#define ORDER_ID(FIELD, INDEX) FIELD(orderId, text, REQUIRED, READ_ONLY, STORE_ID)
DDB_DECLARE_SHAPE(order_id, ORDER_ID);

#define PERIOD(FIELD, INDEX) \
    FIELD(from, text, OPTIONAL, WRITE_ONCE, DATE_RULES, .about = "The first day, in UTC") \
    FIELD(to,   text, OPTIONAL, WRITE_ONCE, DATE_RULES, .about = "The last day")
DDB_DECLARE_SHAPE(period, PERIOD);

#define ORDER_SEARCH(FIELD, INDEX) \
    FIELD(status,    order_status, OPTIONAL, WRITE_ONCE) \
    PERIOD(FIELD, INDEX) \
    FIELD(owed,      boolean,      OPTIONAL, WRITE_ONCE, .about = "Whether the store owes money on it") \
    FIELD(reference, text,         OPTIONAL, WRITE_ONCE | API_NOT_BLANK, STORE_TEXT(200), .about = "Of one of its payments or refunds")
DDB_DECLARE_SHAPE(order_search, ORDER_SEARCH);

#define TAX_ROW(FIELD, INDEX) \
    FIELD(type,          text,    REQUIRED, READ_ONLY, .about = "invoice or creditNote") \
    FIELD(number,        text,    REQUIRED, READ_ONLY) \
    FIELD(date,          text,    REQUIRED, READ_ONLY) \
    FIELD(invoiceNumber, text,    OPTIONAL, READ_ONLY, .about = "The invoice that a credit note corrects") \
    FIELD(orderId,       text,    REQUIRED, READ_ONLY) \
    FIELD(customerId,    text,    REQUIRED, READ_ONLY) \
    FIELD(buyer,         text,    OPTIONAL, READ_ONLY) \
    FIELD(country,       text,    OPTIONAL, READ_ONLY) \
    FIELD(currency,      text,    REQUIRED, READ_ONLY) \
    FIELD(taxPercent,    decimal, REQUIRED, READ_ONLY) \
    FIELD(net,           decimal, REQUIRED, READ_ONLY, .about = "In major units, as are tax and total") \
    FIELD(tax,           decimal, REQUIRED, READ_ONLY) \
    FIELD(total,         decimal, REQUIRED, READ_ONLY)
DDB_DECLARE_SHAPE(tax_row, TAX_ROW);
API_DECLARE_PAGE(tax_row);

#define ORDER_PATH CUSTOMER_PATH "/orders/{orderId}"

#define ORDER_ROUTES(ROUTE) \
    ROUTE("POST " BASKET_PATH "/checkout",   checkout,              the_customer,         KEYED,  KEY(basket),   ITEM(checkout_terms), 201, ITEM(order),           "Turn a basket into an order") \
    ROUTE("GET " CUSTOMER_PATH "/orders",    list_orders,           the_customer,         READS,  KEY(customer), NONE,                 200, PAGE(order),           "List a customer's orders, newest first") \
    ROUTE("GET " CUSTOMER_PATH "/products",  list_ordered_products, the_customer,         READS,  KEY(customer), NONE,                 200, PAGE(order_line),      "List every line that a customer has ordered") \
    ROUTE("GET " CUSTOMER_PATH "/invoices",  list_invoices,         the_customer,         READS,  KEY(customer), NONE,                 200, PAGE(invoice),         "List a customer's invoices") \
    ROUTE("GET " CUSTOMER_PATH "/records",   list_customer_records, the_customer,         READS,  KEY(customer), NONE,                 200, MIXED,                 "List all that a customer owns") \
    ROUTE("GET " ORDER_PATH,                 get_order,             customer_or_payments, READS,  KEY(order),    NONE,                 200, ITEM(order),           "Read an order") \
    ROUTE("GET " ORDER_PATH "/lines",        list_order_lines,      the_customer,         READS,  KEY(order),    NONE,                 200, PAGE(order_line),      "List an order's lines") \
    ROUTE("GET " ORDER_PATH "/payments",     list_payments,         the_customer,         READS,  KEY(order),    NONE,                 200, PAGE(payment),         "List an order's payments") \
    ROUTE("GET " ORDER_PATH "/refunds",      list_refunds,          the_customer,         READS,  KEY(order),    NONE,                 200, PAGE(refund),          "List an order's refunds") \
    ROUTE("GET " ORDER_PATH "/invoice",      get_invoice,           the_customer,         READS,  KEY(invoice),  NONE,                 200, ITEM(invoice),         "Read a paid order's invoice") \
    ROUTE("GET " ORDER_PATH "/credit-notes", list_credit_notes,     the_customer,         READS,  KEY(order),    NONE,                 200, PAGE(credit_note),     "List an order's credit notes") \
    ROUTE("POST " ORDER_PATH "/payments",    record_payment,        payments_group,       KEYED,  KEY(order),    ITEM(payment),        201, BARE(payment_receipt), "Record a payment") \
    ROUTE("POST " ORDER_PATH "/refunds",     record_refund,         payments_group,       KEYED,  KEY(order),    ITEM(refund),         201, BARE(refund_receipt),  "Record a refund") \
    ROUTE("POST " ORDER_PATH "/cancel",      cancel_order,          the_customer,         ATOMIC, KEY(order),    NONE,                 200, ITEM(order),           "Cancel an order and return its stock") \
    ROUTE("POST " ORDER_PATH "/fulfil",      fulfil_order,          admin_only,           ATOMIC, KEY(order),    ITEM(shipment),       200, ITEM(order),           "Mark a paid order as fulfilled") \
    \
    ROUTE("GET /orders",           find_orders,     admin_only, READS, NONE,           QUERY(order_search), 200, PAGE(order),  "List orders by status, day, debt or payment") \
    ROUTE("GET /orders/{orderId}", get_order_by_id, admin_only, READS, PATH(order_id), NONE,                200, ITEM(order),  "Read an order by its id alone") \
    ROUTE("GET /invoices",         find_invoices,   admin_only, READS, NONE,           QUERY(period),       200, MIXED,        "List the invoices and credit notes of some days") \
    ROUTE("GET /invoices.csv",     export_invoices, admin_only, READS, NONE,           QUERY(period),       200, CSV(tax_row), "Download them, with a row for each tax rate")

#define ORDER_EVENTS(EVENT) \
    EVENT(OUTBOX(sweep_unfinished), resume_sweep, REPEATABLE, "Go on cancelling unpaid orders")
/* clang-format on */

ORDER_ROUTES(API_PROTOTYPE)
ORDER_EVENTS(EVENTS_PROTOTYPE)

RESULT cancel_unpaid_orders(struct ddb *db);
/* Either day may be NULL. */
RESULT require_ordered_days(struct arena *arena, const char *from, const char *to);
