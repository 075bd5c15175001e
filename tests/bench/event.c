#include "tests/bench/event.h"
#include <string.h>

enum { BEARER_TOKEN_LENGTH = 1000 };

const char *opaque_text(size_t length)
{
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    char *text = arena_zeroed(test_arena(), length + 1, 1);
    uint64_t seed = length;
    for (size_t i = 0; i < length; i++)
        text[i] = alphabet[random_below(&seed, sizeof alphabet - 1)];
    return text;
}

static void write_text(struct writer *out, const char *key, const char *text)
{
    if (!text)
        return;
    write_key(out, key);
    write_string(out, text);
}

static void write_headers(struct writer *out, const struct stack_request *request)
{
    write_raw(out, jsonf(",'headers':{'accept':'application/json','accept-encoding':'gzip, br',"
                         "'accept-language':'en-GB,en;q=0.9','content-length':'%zu',"
                         "'host':'r3pmxmplak.execute-api.us-east-1.amazonaws.com',"
                         "'origin':'https://shop.example.com',"
                         "'user-agent':'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 "
                         "(KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',"
                         "'x-amzn-trace-id':'Root=1-6b36ec80-3b1e0f6a5c7d4e2f8a9b0c1d',"
                         "'x-forwarded-for':'192.0.2.1','x-forwarded-port':'443',"
                         "'x-forwarded-proto':'https'",
                         request->body ? strlen(request->body) : 0));
    if (request->as)
        write_text(out, "authorization", textf("Bearer %s", opaque_text(BEARER_TOKEN_LENGTH)));
    write_text(out, "content-type", request->body ? "application/json" : NULL);
    write_text(out, "idempotency-key", request->key);
    write_text(out, "if-match", request->if_match);
    write_char(out, '}');
}

static void write_query(struct writer *out, const char *query)
{
    write_text(out, "rawQueryString", query ? query : "");
    if (!query)
        return;
    write_raw(out, ",\"queryStringParameters\":{");
    for (char *rest = textf("%s", query), *pair; (pair = strsep(&rest, "&"));) {
        const char *name = strsep(&pair, "=");
        write_text(out, name, pair);
    }
    write_char(out, '}');
}

static void write_authorizer(struct writer *out, const char *as)
{
    char *group = textf("%s", as);
    const char *subject = strsep(&group, ":");
    write_raw(out, jsonf(",'authorizer':{'jwt':{'scopes':null,'claims':{'sub':'%s','username':'%s',"
                         "'auth_time':'1798761600','client_id':'5d1k0m9q2r7s4t6u8v3w1x0y2z',"
                         "'event_id':'0f8fad5b-d9cb-469f-a165-70867728950e','exp':'1798765200',"
                         "'iat':'1798761600','jti':'7c9e6679-7425-40de-944b-e07fc1f90ae7',"
                         "'iss':'https://cognito-idp.us-east-1.amazonaws.com/us-east-1_Example1',"
                         "'origin_jti':'16fd2706-8baf-433b-82eb-8c7fada847da',"
                         "'scope':'aws.cognito.signin.user.admin','token_use':'access'",
                         subject, subject));
    write_text(out, "cognito:groups", group ? textf("[%s]", group) : NULL);
    write_raw(out, "}}}");
}

const char *event_for(struct stack_request request)
{
    char *query = textf("%s", request.path);
    const char *path = strsep(&query, "?");
    struct writer out = {.arena = test_arena()};
    write_raw(&out, jsonf("{'version':'2.0','routeKey':'$default','rawPath':'%s'", path));
    write_query(&out, query);
    write_headers(&out, &request);
    write_raw(&out, jsonf(",'requestContext':{'accountId':'123456789012','apiId':'r3pmxmplak',"
                          "'domainName':'r3pmxmplak.execute-api.us-east-1.amazonaws.com',"
                          "'domainPrefix':'r3pmxmplak','requestId':'JKJaXmPLvHcESHA=',"
                          "'routeKey':'$default','stage':'$default',"
                          "'time':'01/Jan/2027:00:00:00 +0000','timeEpoch':1798761600000,"
                          "'http':{'method':'%s','path':'%s','protocol':'HTTP/1.1',"
                          "'sourceIp':'192.0.2.1','userAgent':'Mozilla/5.0 (X11; Linux x86_64)'}",
                          request.method, path));
    if (request.as)
        write_authorizer(&out, request.as);
    write_char(&out, '}');
    write_text(&out, "body", request.body);
    write_raw(&out, ",\"isBase64Encoded\":false}");
    return writer_text(&out);
}
