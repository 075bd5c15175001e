/* What a request holds beyond our own JSON: headers, cookies, claims, forms and others' JSON. */
#include "tests/support/fixtures/api/desk.h"
#include <string.h>

TEST(a_handler_reads_headers_cookies_and_the_source_address)
{
    const char *headers = "x-note: one \r\nX-NOTE:two\r\nCookie: a=1; xsession=no\r\n"
                          "cookie: b; session=\"Zo%C3%AB+1\"; session=later\r\n";
    assert_json(LAB("GET", "/echo", .headers = headers).json, "",
                "{'header':'one ,two','cookie':'Zoë+1','address':'203.0.113.7'}");
    assert_json(LAB("GET", "/echo", .headers = "X-Note:\xff\r\nCookie: session=%00\r\n").json, "",
                "{'address':'203.0.113.7'}");
}

TEST(an_access_rule_passes_typed_claims_to_its_handler)
{
    const char *ada = "ada?custom:tenant=acme&email_verified=true&roles=a&roles=b&exp=1";
    assert_json(LAB("GET", "/tenant", .as = ada).json, "",
                "{'tenant':'acme','verified':true,'roles':['a','b']}");
    assert_json(LAB("GET", "/tenant", .as = "bob?custom:tenant=acme").json, "verified", "false");
}

TEST(a_token_without_a_valid_claim_is_refused)
{
    for (const char *const *as =
             LIST("ada", "ada?custom:tenant=a%23b", "ada?CUSTOM:TENANT=acme", "ada?tenant=acme",
                  "ada?custom:tenant=acme&custom:tenant=other", "root:admin");
         *as; as++)
        assert_contains(assert_error(LAB("GET", "/tenant", .as = *as), 403, "FORBIDDEN").body,
                        "claim custom:tenant");
}

TEST(a_handler_never_takes_what_no_rule_has_found)
{
    assert_mistake(LAB("GET", "/unbound", .as = "root:admin"), ".binds_admin");
}

TEST(the_admin_group_can_be_renamed_or_turned_off)
{
    struct api_application app = desk_application;
    lab_serve(&app);
    app.admin_group = "staff";
    const int as_staff = LAB("GET", "/secrets", .as = "sam:staff").status;
    const int as_admin = LAB("GET", "/secrets", .as = "root:admin").status;
    app.admin_group = APP_NO_ADMIN;
    const int as_any = LAB("GET", "/secrets", .as = "root:admin:staff:none").status;
    lab_serve(&desk_application);
    assert_int_equal(as_staff, 204);
    assert_int_equal(as_admin, 403);
    assert_int_equal(as_any, 403);
}

static struct message webhook(const char *body)
{
    return LAB("POST", "/webhook?token=1", .body = body,
               .headers = textf("Signature: %zu\r\n", strlen(body)));
}

TEST(an_admin_does_not_pass_a_signature_check)
{
    assert_refused(LAB("POST", "/webhook", .as = "root:admin", .body = "{}"), "Signature is wrong");
}

TEST(foreign_json_may_hold_unknown_members_and_nulls)
{
    const char *event = jsonf("{'id':1,'data':{'amount_received':5,'amount':6,'note':null,"
                              "'secret':'s','more':[{}]}}");
    assert_json(assert_status(webhook(event), 200).json, "", "{'amount':5}");
    assert_refused(webhook(jsonf("{'data':{'amount_received':null}}")),
                   "data.amount_received is required");
    assert_refused(webhook(jsonf("{'data':{'amount_received':'5'}}")),
                   "data.amount_received must be a number, without quotes");
}

TEST(a_list_takes_repeated_parameters)
{
    assert_json(LAB("GET", "/filter?tag=B&size[]=3&TAG=a,c&tag=b&size[]=1&tag=").json, "",
                "{'tag':['a,c','b'],'size':[1,3],'urgent':false}");
    assert_refused(LAB("GET", "/filter?tag=a&tag=b&tag=c&size=x"),
                   "tag must have at most 2 items; size must be a whole number of at most 64 bits");
}

TEST(a_form_is_read_as_a_browser_sends_it)
{
    const char *form = "note=Zo%C3%AB+%26+Sam&tag=a&tag=b&urgent=on&price=&submit=Send\r\n";
    assert_json(LAB("POST", "/form", .body = form).json, "",
                "{'note':'Zoë & Sam','tag':['a','b'],'urgent':true}");
    assert_json(LAB("POST", "/form").json, "", "{'urgent':false}");
    assert_refused(LAB("POST", "/form", .body = "note=%00"), "note must be UTF-8, without NUL");
    assert_contains(assert_status(LAB("POST", "/form", .body = "{}"), 400).body, "is JSON");
    assert_status(LAB("POST", "/form", .body = repeated("tag=a&", 20001)), 413);
}

TEST(a_body_in_another_format_gets_one_message_that_names_it)
{
    static const struct {
        const char *body, *message;
    } cases[] = {
        {"\xEF\xBB\xBFname,price\r\nHat,5\r\n", "The body is CSV, and this route takes JSON"},
        {"\"name\";\"price\"\n", "is CSV"},
        {"name=Hat&price=5", "is a form"},
        {"--x\r\nContent-Disposition: form-data", "is a multipart form"},
        {"<product/>", "is XML"},
        {"{\"note\": \"a\",}", "line 1"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const struct message reply = LAB("POST", "/filter", .body = cases[i].body);
        assert_contains(assert_error(reply, 400, "INVALID_JSON").body, cases[i].message);
    }
}

TEST(a_blank_optional_text_is_absent_and_money_is_whole)
{
    assert_json(LAB("POST", "/filter", .body = jsonf("{'note':' ','price':9800}")).json, "",
                "{'price':9800,'urgent':false}");
    assert_contains(LAB("POST", "/filter", .body = jsonf("{'price':98.00}")).body, "minor units");
    assert_contains(LAB("GET", "/filter?price=98.00").body, "minor units");
}

TEST(a_blank_parameter_is_absent_unless_its_field_refuses_that)
{
    assert_json(LAB("GET", "/filter?note=&price= &stranger=").json, "", "{'urgent':false}");
    assert_json(LAB("GET", "/filter?number=&number=7").json, "number", "7");
    for (const char *const *query = LIST("number=", "number= ", "NUMBER=", "note=a&number=");
         *query; query++)
        assert_contains(
            assert_error(LAB("GET", textf("/filter?%s", *query)), 400, "VALIDATION_ERROR").body,
            "must not be blank");
}

int main(void)
{
    lab_serve(&desk_application);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handler_reads_headers_cookies_and_the_source_address),
        cmocka_unit_test(an_access_rule_passes_typed_claims_to_its_handler),
        cmocka_unit_test(a_token_without_a_valid_claim_is_refused),
        cmocka_unit_test(a_handler_never_takes_what_no_rule_has_found),
        cmocka_unit_test(the_admin_group_can_be_renamed_or_turned_off),
        cmocka_unit_test(an_admin_does_not_pass_a_signature_check),
        cmocka_unit_test(foreign_json_may_hold_unknown_members_and_nulls),
        cmocka_unit_test(a_list_takes_repeated_parameters),
        cmocka_unit_test(a_form_is_read_as_a_browser_sends_it),
        cmocka_unit_test(a_body_in_another_format_gets_one_message_that_names_it),
        cmocka_unit_test(a_blank_optional_text_is_absent_and_money_is_whole),
        cmocka_unit_test(a_blank_parameter_is_absent_unless_its_field_refuses_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
