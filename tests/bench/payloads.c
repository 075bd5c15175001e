#include "tests/bench/payloads.h"
#include "tests/bench/event.h"

#define WHEN "2027-01-01T00:00:00.000Z"

const char *insertions_event(const struct json *items)
{
    struct writer records = {.arena = test_arena()};
    int number = 0;
    JSON_EACH (item, items) {
        const char *images =
            textf("\"Keys\":%s,\"NewImage\":%s",
                  engine_key(string_at(item, "PK.S"), string_at(item, "SK.S")), json_text(item));
        write_comma(&records);
        write_raw(&records, stream_record(number++, "INSERT", images));
    }
    return textf("{\"Records\":[%s]}", writer_text(&records));
}

const char *fifo_queue_event(int records, int groups)
{
    struct writer out = {.arena = test_arena()};
    int number = 0;
    JSON_EACH (record, json_member(parsed(queue_event(records)), "Records")) {
        const char *attributes =
            json_with(test_arena(), json_member(record, "attributes"), "MessageGroupId",
                      jsonf("'gauge-%d'", number++ % groups));
        write_comma(&out);
        write_raw(&out, replaced(json_with(test_arena(), record, "attributes", attributes),
                                 ":readings\"", ":readings.fifo\""));
    }
    return textf("{\"Records\":[%s]}", writer_text(&out));
}

const char *retry_queue_event(int records)
{
    struct writer out = {.arena = test_arena()};
    const struct json *change = json_first(json_member(parsed(stream_event(records)), "Records"));
    JSON_EACH (message, json_member(parsed(queue_event(records)), "Records")) {
        struct writer body = {.arena = test_arena()};
        write_string(&body, json_text(change));
        change = json_next(change);
        write_comma(&out);
        write_raw(&out, replaced(json_with(test_arena(), message, "body", writer_text(&body)),
                                 ":readings\"", ":retry\""));
    }
    return textf("{\"Records\":[%s]}", writer_text(&out));
}

const char *bus_event(int parcel_lines)
{
    struct writer contents = {.arena = test_arena()};
    for (int i = 0; i < parcel_lines; i++) {
        write_comma(&contents);
        write_format(&contents, "\"MER-CREW-%04d-M-CH\"", i);
    }
    return jsonf("{'version':'0','id':'6a7e8feb-b491-4cf7-a9f1-bf3703467718',"
                 "'detail-type':'parcel.sent','source':'warehouse','account':'123456789012',"
                 "'time':'" WHEN "','region':'us-east-1','resources':[],"
                 "'detail':{'parcelId':'parcel-1','contents':[%s]}}",
                 writer_text(&contents));
}

const char *cognito_event(const char *trigger, int attributes)
{
    enum { STANDARD_ATTRIBUTES = 3 };
    struct writer custom = {.arena = test_arena()};
    for (int i = STANDARD_ATTRIBUTES; i < attributes; i++)
        write_format(&custom, ",'custom:answer%d':'Clothbound editions'", i);
    return jsonf("{'version':'2','triggerSource':'%s','region':'us-east-1',"
                 "'userPoolId':'us-east-1_Example1','userName':'ada',"
                 "'callerContext':{'awsSdkVersion':'aws-sdk-unknown-unknown',"
                 "'clientId':'5d1k0m9q2r7s4t6u8v3w1x0y2z'},"
                 "'request':{'userAttributes':{'sub':'5f0c2a9e-7b31-4d58-9c44-1e6a8b3d7f20',"
                 "'email':'ada@example.com','email_verified':'true'%s}},'response':{}}",
                 trigger, writer_text(&custom));
}

const char *s3_event(int objects)
{
    struct writer records = {.arena = test_arena()};
    for (int i = 0; i < objects; i++) {
        write_comma(&records);
        write_raw(&records,
                  jsonf("{'eventVersion':'2.1','eventSource':'aws:s3','awsRegion':'us-east-1',"
                        "'eventTime':'" WHEN "','eventName':'ObjectCreated:Put',"
                        "'s3':{'s3SchemaVersion':'1.0','configurationId':'uploads',"
                        "'bucket':{'name':'uploads','arn':'arn:aws:s3:::uploads'},"
                        "'object':{'key':'photos/%d.jpg','size':204800,"
                        "'eTag':'0123456789abcdef0123456789abcdef'}}}",
                        i));
    }
    return textf("{\"Records\":[%s]}", writer_text(&records));
}
