#include "handlers/accounts/routes.h"

API_DEFINE_FEATURE(accounts, ACCOUNT_ROUTES,
                   API_ENTITIES(user_type, organization_type, membership_type,
                                membership_link_type));
