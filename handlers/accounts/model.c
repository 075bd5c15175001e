#include "handlers/accounts/model.h"

const char *const basic_features[] = {"basic"};

DDB_DEFINE_CHOICE(theme, THEME);
DDB_DEFINE_SHAPE(preferences, PREFERENCES);
DDB_DEFINE_ENTITY(user, USER, "User");

DDB_DEFINE_CHOICE(plan, PLAN);
DDB_DEFINE_SHAPE(billing, BILLING);
DDB_DEFINE_SHAPE(organization_settings, ORGANIZATION_SETTINGS);
DDB_DEFINE_ENTITY(organization, ORGANIZATION, "Organization");

DDB_DEFINE_CHOICE(role, ROLE);
DDB_DEFINE_CHOICE(member_status, MEMBER_STATUS);
DDB_DEFINE_ENTITY(membership, MEMBERSHIP, "Membership");
DDB_DEFINE_ENTITY(membership_link, MEMBERSHIP_LINK, "MembershipLink");
