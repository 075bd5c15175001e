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

static void write_headers(struct writer *out, const struct stack_request *request)
{
    write_raw(out, jsonf(",'headers':{'accept':'application/json',"
                         "'accept-language':'en-GB,en;q=0.9','content-length':'%zu',"
                         "'host':'r3pmxmplak.execute-api.us-east-1.amazonaws.com',"
                         "'origin':'https://shop.example.com',"
                         "'user-agent':'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 "
                         "(KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',"
                         "'x-amzn-trace-id':'Root=1-6b36ec80-3b1e0f6a5c7d4e2f8a9b0c1d',"
                         "'x-forwarded-for':'192.0.2.1','x-forwarded-port':'443',"
                         "'x-forwarded-proto':'https'",
                         request->body ? strlen(request->body) : 0));
    if (!request->headers)
        write_string_member(out, "accept-encoding", "gzip, br");
    for (char *rest = textf("%s", request->headers ? request->headers : ""), *line;
         (line = strsep(&rest, "\r\n"));) {
        const char *name = strsep(&line, ":");
        write_string_member(out, name, line ? line + 1 : NULL);
    }
    if (request->as)
        write_string_member(out, "authorization",
                            textf("Bearer %s", opaque_text(BEARER_TOKEN_LENGTH)));
    write_string_member(out, "content-type", request->body ? "application/json" : NULL);
    write_string_member(out, "idempotency-key", request->key);
    write_string_member(out, "if-match", request->if_match);
    write_char(out, '}');
}

static void write_query(struct writer *out, const char *query)
{
    write_string_member(out, "rawQueryString", query ? query : "");
    if (!query)
        return;
    write_raw(out, ",\"queryStringParameters\":{");
    for (char *rest = textf("%s", query), *pair; (pair = strsep(&rest, "&"));) {
        const char *name = strsep(&pair, "=");
        write_string_member(out, name, pair);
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
    write_string_member(out, "cognito:groups", group ? textf("[%s]", group) : NULL);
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
    write_string_member(&out, "body", request.body);
    write_raw(&out, ",\"isBase64Encoded\":false}");
    return writer_text(&out);
}

static const char *reading_image(int number, int value)
{
    return jsonf(
        "{'PK':{'S':'SERIES#river-level'},'SK':{'S':'READING#%d'},'_et':{'S':'Reading'},"
        "'series':{'S':'river-level'},'number':{'N':'%d'},'station':{'S':'Daintree Village'},"
        "'takenAt':{'S':'2027-01-01T00:00:00.000Z'},'value':{'N':'%d'},'unit':{'S':'mm'},"
        "'checked':{'BOOL':true},'note':{'S':'Rising slowly after a night of rain upstream'}}",
        number, number, value);
}

const char *stream_record(int number, const char *change, const char *images)
{
    return jsonf("{'eventID':'c4ca4238a0b923820dcc509a6f7%05d','eventName':'%s',"
                 "'eventVersion':'1.1','eventSource':'aws:dynamodb','awsRegion':'us-east-1',"
                 "'dynamodb':{'ApproximateCreationDateTime':1798761600,%s,"
                 "'SequenceNumber':'44215845000000000174504%05d',"
                 "'SizeBytes':412,'StreamViewType':'NEW_AND_OLD_IMAGES'},'eventSourceARN':"
                 "'arn:aws:dynamodb:us-east-1:123456789012:table/daintree/stream/"
                 "2027-01-01T00:00:00.000'}",
                 number, change, images, number);
}

const char *stream_event(int records)
{
    struct writer out = {.arena = test_arena()};
    write_raw(&out, "{\"Records\":[");
    for (int i = 0; i < records; i++) {
        const bool floods = i == records / 2;
        write_comma(&out);
        const char *images =
            jsonf("'Keys':{'PK':{'S':'SERIES#river-level'},'SK':{'S':'READING#%d'}},"
                  "'NewImage':%s,'OldImage':%s",
                  i, reading_image(i, floods ? 9000 : 1001 + i), reading_image(i, 1000 + i));
        write_raw(&out, stream_record(i, "MODIFY", images));
    }
    write_raw(&out, "]}");
    return writer_text(&out);
}

const char *queue_event(int records)
{
    struct writer out = {.arena = test_arena()};
    write_raw(&out, "{\"Records\":[");
    for (int i = 0; i < records; i++) {
        write_comma(&out);
        write_raw(
            &out,
            jsonf("{'messageId':'059f36b4-87a3-44ab-83d2-6619758%05d','receiptHandle':'%s',"
                  "'attributes':{'ApproximateReceiveCount':'1','SentTimestamp':'1798761600000',"
                  "'SenderId':'AROAIENQZJOLO23YVJ4VO:gauge',"
                  "'ApproximateFirstReceiveTimestamp':'1798761600005'},'messageAttributes':{},"
                  "'md5OfBody':'e4e68fb7bd0e697a0ae8f1bb342846b3','eventSource':'aws:sqs',"
                  "'eventSourceARN':'arn:aws:sqs:us-east-1:123456789012:readings',"
                  "'awsRegion':'us-east-1'",
                  i, opaque_text(RECEIPT_HANDLE_LENGTH)));
        write_string_member(
            &out, "body",
            jsonf("{'number':%d,'takenAt':'2027-01-01T00:00:00.000Z','value':%d}", i, 1000 + i));
        write_char(&out, '}');
    }
    write_raw(&out, "]}");
    return writer_text(&out);
}
