#include "handlers/store/faults.h"
#include "handlers/store/routes.h"

RESULT create_customer(struct call *call, const struct customer *body, struct customer *created)
{
    struct customer customer = *body;
    if (!customer.customerId)
        customer.customerId = call->caller;
    if (!text_equal(customer.customerId, call->caller) && !call_is_admin(call))
        return FAIL(&fault_forbidden, "customerId must be the caller's own id");
    return customer_create(call->db, &customer, created);
}

RESULT find_customer(struct call *call, const struct customer_search *search,
                     struct customer_page *page)
{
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
    const struct customer_update update = {.key = *key, .set = *change, .version = call->if_match};
    return customer_update(call->db, &update, updated);
}

RESULT change_customer_email(struct call *call, const struct customer_key *key,
                             const struct customer_email_move *email)
{
    const struct customer_update update = {
        .key = *key,
        .set = {.email = MOVE(email->previous, email->value)},
        .version = call->if_match,
    };
    return customer_update(call->db, &update, NULL);
}

/* Those that do not fit in the transaction go first, one by one. */
static RESULT delete_baskets(struct ddb *tx, const char *customerId)
{
    int room = DDB_MAX_ACTIONS - 3; /* the customer, the email's claim, an idempotency record */
    const struct basket_query all = {.match = {.customerId = IS(customerId)}};
    DDB_EACH (basket, basket, basket_iterate(tx, &all)) {
        const struct basket_delete deletion = {.key = {customerId, basket->basketId},
                                               .ignore_missing = true};
        TRY(basket_delete(room-- > 0 ? tx : ddb_direct(tx), &deletion, NULL));
    }
    return OK;
}

RESULT delete_customer(struct call *call, const struct customer_key *key)
{
    /* Opening a basket or placing an order changes the customer, and so runs this again. */
    struct customer customer;
    const struct customer_delete deletion = {.key = *key, .version = call->if_match};
    TRY(customer_delete(call->db, &deletion, &customer));
    if (customer.pendingOrders > 0 || customer.paidOrders > 0)
        return FAIL(&fault_condition, "A customer with a pending or paid order cannot be deleted");
    return delete_baskets(call->db, key->customerId);
}

RESULT list_customer_records(struct call *call, const struct customer_key *key,
                             struct ddb_mixed_page *page)
{
    const struct order_query query = {OF_CUSTOMER(key), .paging = call->paging};
    return order_query_mixed(call->db, &query,
                             ENTITIES(customer_type, basket_type, order_type, order_line_type,
                                      payment_type, refund_type, invoice_type),
                             page);
}
