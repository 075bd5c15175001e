/* An application with a handler for each source that neither the shop nor library/ listens to. */
#include "api/route.h"
#include "ddb/entity.h"
#include "events/events.h"

/* clang-format off */
#define PARCEL(FIELD, INDEX)                           \
    FIELD(parcelId, text,      KEY,      READ_WRITE)   \
    FIELD(contents, text_list, REQUIRED, READ_WRITE)   \
    INDEX(PARCEL_BY_ID, TABLE, "PARCEL#{parcelId}", "PARCEL")
DDB_DECLARE_ENTITY(parcel, PARCEL);
DDB_DEFINE_ENTITY(parcel, PARCEL, "Parcel");

#define DISPATCH(FIELD, INDEX)                         \
    FIELD(parcelId, text,      REQUIRED, READ_WRITE)   \
    FIELD(contents, text_list, REQUIRED, READ_WRITE)
DDB_DECLARE_SHAPE(dispatch, DISPATCH);
DDB_DEFINE_SHAPE(dispatch, DISPATCH);

#define UPLOAD(FIELD, INDEX)                \
    FIELD(objectKey, text, KEY, READ_ONLY)  \
    INDEX(UPLOAD_BY_KEY, TABLE, "UPLOAD#{objectKey}", "UPLOAD")
DDB_DECLARE_ENTITY(upload, UPLOAD);
DDB_DEFINE_ENTITY(upload, UPLOAD, "Upload");

#define SIGN_UP(FIELD, INDEX)                      \
    FIELD(userId, text, KEY,      READ_ONLY)       \
    FIELD(email,  text, OPTIONAL, READ_ONLY)       \
    INDEX(SIGN_UP_BY_USER, TABLE, "USER#{userId}", "SIGN-UP")
DDB_DECLARE_ENTITY(sign_up, SIGN_UP);
DDB_DEFINE_ENTITY(sign_up, SIGN_UP, "SignUp");

#define SOURCE_EVENTS(EVENT) \
    EVENT(BUS("warehouse", "parcel.sent", dispatch), keep_parcel,  ONCE,       "Store what a parcel holds") \
    EVENT(COGNITO("PostConfirmation"),               keep_sign_up, REPEATABLE, "Store who has signed up") \
    EVENT(OTHER,                                     keep_uploads, ONCE,       "Store each object that S3 announces")
/* clang-format on */
SOURCE_EVENTS(EVENTS_PROTOTYPE)

RESULT keep_parcel(struct call *call, const struct dispatch *dispatch)
{
    const struct parcel_put put = {.item = {dispatch->parcelId, dispatch->contents}};
    return parcel_put(call->db, &put, NULL);
}

RESULT keep_sign_up(struct call *call, const struct events_cognito_user *user,
                    struct events_cognito_answer *answer)
{
    (void)answer;
    return sign_up_put(call->db, &(struct sign_up_put){.item = {user->id, user->email}}, NULL);
}

RESULT keep_uploads(struct call *call, const struct json *payload, const char **reply)
{
    (void)reply;
    JSON_EACH (record, json_member(payload, "Records")) {
        const struct json *object = json_member(json_member(record, "s3"), "object");
        const struct upload_put put = {.item = {json_as_string(json_member(object, "key"))}};
        TRY(upload_put(call->db, &put, NULL));
    }
    return OK;
}

EVENTS_DEFINE(source_events, SOURCE_EVENTS);
static const struct api_feature sources = {
    .name = "sources",
    API_ENTITIES(parcel_type, upload_type, sign_up_type),
    API_EVENTS(source_events),
};

static const struct api_feature *const features[] = {&sources};

const struct api_application application = {
    .title = "Event sources benchmark",
    .version = "1",
    .table = &ddb_standard_table,
    .features = features,
    .feature_count = COUNT(features),
};
