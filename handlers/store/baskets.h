/* What checkout shares with baskets. */
#pragma once
#include "handlers/store/model.h"

/* Fills in each basket's items, total and currency from today's stock, in one round trip. */
RESULT price_baskets(struct ddb *db, struct basket *baskets, size_t count);
RESULT require_allowed_quantity(struct arena *arena, const char *path, int64_t quantity);
/* The expiry time that is `days` from now. */
int64_t expiry_in_days(int days);
