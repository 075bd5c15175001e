#include "tests/support/accounts.h"

const char *user_body(const char *id)
{
    return jsonf("{'email':'%s@example.com','username':'%s'}", id, id);
}

void given_user(const char *id)
{
    assert_status(POST("/users", .as = id, .key = new_key(), .body = user_body(id)), 201);
}

void given_organization(const char *orgId, const char *owner)
{
    const char *body =
        jsonf("{'user':%s,'organization':{'orgId':'%s','name':'Acme','domain':'%s.example'}}",
              user_body(owner), orgId, orgId);
    assert_status(POST("/signup", .as = owner, .key = new_key(), .body = body), 201);
}

void given_invited(const char *orgId, const char *id, const char *role)
{
    given_user(id);
    const char *body = jsonf("{'userId':'%s','role':'%s'}", id, role);
    assert_status(POST(textf("/orgs/%s/members", orgId), .as = ADMIN, .body = body), 201);
}

void given_member(const char *orgId, const char *id, const char *role)
{
    given_invited(orgId, id, role);
    assert_status(POST(textf("/orgs/%s/members/%s/accept", orgId, id), .as = id), 200);
}

void given_seats(const char *orgId, int maxUsers)
{
    const char *body = jsonf("{'settings':{'maxUsers':%d}}", maxUsers);
    assert_status(PATCH(textf("/orgs/%s", orgId), .as = ADMIN, .body = body), 200);
}

struct stack_request invite_request(const char *orgId, const char *id, const char *as)
{
    return REQUEST("POST", textf("/orgs/%s/members", orgId), .as = as,
                   .body = jsonf("{'userId':'%s'}", id));
}

struct stack_request transfer_request(const char *orgId, const char *to, const char *as)
{
    return REQUEST("POST", textf("/orgs/%s/transfer-ownership", orgId), .as = as, .key = new_key(),
                   .body = jsonf("{'toUserId':'%s'}", to));
}

static const char *item_of(const char *entity, const char *partition, const char *sort,
                           const char *attributes)
{
    return jsonf("{'_et':{'S':'%s'},'PK':{'S':'%s'},'SK':{'S':'%s'},%s}", entity, partition, sort,
                 attributes);
}

const char *toolbox_organization(const char *orgId, int maxUsers)
{
    const char *key = textf("ORG#%s", orgId);
    return item_of("Organization", key, key,
                   textf("'orgId':{'S':'%s'},'name':{'S':'Old'},'domain':{'S':'%s.example'},"
                         "'plan':{'S':'free'},"
                         "'settings':{'M':{'maxUsers':{'N':'%d'},'features':{'SS':['basic']}}},"
                         "'GSI1PK':{'S':'DOMAIN#%s.example'},'GSI1SK':{'S':'%s'}",
                         orgId, orgId, maxUsers, orgId, key));
}

const char *toolbox_membership(const char *orgId, const char *id, const char *role,
                               const char *status)
{
    return item_of("Membership", textf("ORG#%s", orgId), textf("USER#%s", id),
                   textf("'orgId':{'S':'%s'},'userId':{'S':'%s'},'role':{'S':'%s'},"
                         "'status':{'S':'%s'},'GSI1PK':{'S':'USER#%s'},'GSI1SK':{'S':'ORG#%s'}",
                         orgId, id, role, status, id, orgId));
}

static void given_claim(const char *scope, const char *value, const char *id)
{
    const char *key = textf("%s#%s", scope, value);
    engine_put(item_of(
        "UniqueValue", key, key,
        textf("'scope':{'S':'%s'},'claim':{'S':'%s'},'userId':{'S':'%s'}", scope, value, id)));
}

void given_toolbox_user(const char *id, const char *username)
{
    const char *key = textf("USER#%s", id), *email = textf("%s@example.com", id);
    engine_put(item_of(
        "User", key, key,
        textf("'userId':{'S':'%s'},'email':{'S':'%s'},'username':{'S':'%s'},'version':{'N':'1'},"
              "'preferences':{'M':{'theme':{'S':'light'},'notifications':{'BOOL':true},"
              "'language':{'S':'en'}}},'GSI1PK':{'S':'EMAIL#%s'},'GSI1SK':{'S':'%s'},"
              "'GSI2PK':{'S':'USERNAME#%s'},'GSI2SK':{'S':'%s'}",
              id, email, username, email, key, username, key)));
    given_claim("EMAIL", email, id);
    given_claim("USERNAME", username, id);
}

void given_items(int count, const char *(*item)(int number))
{
    enum { AT_ONCE = 500 };
    for (int first = 0; first < count; first += AT_ONCE) {
        struct writer items = {.arena = test_arena()};
        write_char(&items, '[');
        for (int number = first; number < count && number < first + AT_ONCE; number++) {
            write_comma(&items);
            write_raw(&items, item(number));
        }
        write_char(&items, ']');
        engine_put_all(parsed(writer_text(&items)));
    }
}

const char *key_of(const char *partition)
{
    return engine_key(partition, partition);
}

const char *membership_key_of(const char *orgId, const char *id)
{
    return engine_key(textf("ORG#%s", orgId), textf("USER#%s", id));
}

const char *link_key_of(const char *orgId, const char *id)
{
    return engine_key(textf("USER#%s", id), textf("ORG#%s", orgId));
}

int64_t stored_seats(const char *orgId)
{
    return integer_at(engine_get(key_of(textf("ORG#%s", orgId))), "seatsTaken.N");
}

const char *stored_roster(const char *orgId)
{
    const char *query =
        jsonf("{'TableName':'%s','KeyConditionExpression':'PK = :org AND begins_with(SK, :user)',"
              "'ExpressionAttributeValues':{':org':{'S':'ORG#%s'},':user':{'S':'USER#'}}}",
              engine_table(), orgId);
    const char *roster = "";
    JSON_EACH (item, json_member(engine_call("Query", query), "Items"))
        roster = textf("%s%s%s:%s:%s", roster, *roster ? " " : "", string_at(item, "userId.S"),
                       string_at(item, "role.S"), string_at(item, "status.S"));
    return roster;
}

void assert_sound(void)
{
    const struct process_result check = DAINTREE("check");
    if (check.status)
        FAIL_TEST("daintree check found:\n%s%s", check.output, check.errors);
}
