/* Entities for the library's tests. Between them they use every kind and role. */
#pragma once
#include "ddb/entity.h"

#define SHADE(VALUE)            \
    VALUE(SHADE_LIGHT, "light") \
    VALUE(SHADE_DARK, "dark")
DDB_DECLARE_CHOICE(shade, SHADE);
DDB_DECLARE_SET(shade_set, shade);

#define SKU_ROW(FIELD, INDEX)          \
    FIELD(sku, text, REQUIRED, HIDDEN) \
    FIELD(qty, integer, REQUIRED, HIDDEN, .min = SOME(0))
DDB_DECLARE_SHAPE(sku_row, SKU_ROW);
DDB_DECLARE_LIST(sku_rows, sku_row);

#define BEARING(FIELD, INDEX)                  \
    FIELD(distance, decimal, REQUIRED, HIDDEN) \
    FIELD(heading, text, REQUIRED, HIDDEN)
DDB_DECLARE_TUPLE(bearing, BEARING);

#define PLACE(FIELD, INDEX)             \
    FIELD(city, text, REQUIRED, HIDDEN) \
    FIELD(zip, text, OPTIONAL, HIDDEN, .saved_as = "z")
DDB_DECLARE_SHAPE(place, PLACE);

#define BY_CARD(FIELD, INDEX)            \
    FIELD(last4, text, REQUIRED, HIDDEN) \
    FIELD(note, text, OPTIONAL, HIDDEN)
DDB_DECLARE_SHAPE(by_card, BY_CARD);
#define BY_BANK(FIELD, INDEX)           \
    FIELD(iban, text, REQUIRED, HIDDEN) \
    FIELD(note, text, OPTIONAL, HIDDEN)
DDB_DECLARE_SHAPE(by_bank, BY_BANK);
#define MEANS(FIELD, INDEX)                \
    FIELD(card, by_card, OPTIONAL, HIDDEN) \
    FIELD(bank, by_bank, OPTIONAL, HIDDEN)
DDB_DECLARE_UNION(means, MEANS);

/* As DynamoDB Toolbox's captured entity is declared. */
#define EVERYTHING(FIELD, INDEX)                               \
    FIELD(id, text, KEY, HIDDEN, .in_key_only = true)          \
    FIELD(part, text, KEY, HIDDEN, .in_key_only = true)        \
    FIELD(text, text, REQUIRED, HIDDEN)                        \
    FIELD(renamed, text, OPTIONAL, HIDDEN, .saved_as = "r")    \
    FIELD(secret, text, IMMUTABLE, HIDDEN)                     \
    FIELD(count, decimal, DEFAULTED, HIDDEN, .initial = {"0"}) \
    FIELD(small, decimal, REQUIRED, HIDDEN)                    \
    FIELD(big, integer, REQUIRED, HIDDEN)                      \
    FIELD(flag, boolean, REQUIRED, HIDDEN)                     \
    FIELD(nothing, null, REQUIRED, HIDDEN)                     \
    FIELD(bytes, binary, REQUIRED, HIDDEN)                     \
    FIELD(tags, text_set, REQUIRED, HIDDEN)                    \
    FIELD(sizes, decimal_set, REQUIRED, HIDDEN)                \
    FIELD(blobs, binary_set, REQUIRED, HIDDEN)                 \
    FIELD(log, text_list, REQUIRED, HIDDEN)                    \
    FIELD(rows, sku_rows, REQUIRED, HIDDEN)                    \
    FIELD(point, bearing, REQUIRED, HIDDEN)                    \
    FIELD(address, place, REQUIRED, HIDDEN)                    \
    FIELD(labels, text_dictionary, REQUIRED, HIDDEN)           \
    FIELD(method, means, REQUIRED, HIDDEN)                     \
    FIELD(extra, any, REQUIRED, HIDDEN)                        \
    FIELD(packed, any, REQUIRED, HIDDEN, .packed = true)       \
    FIELD(created, text, CREATED, HIDDEN)                      \
    FIELD(modified, text, MODIFIED, HIDDEN)                    \
    INDEX(EVERYTHING_BY_ID, TABLE, "THING#{id}", "{part}")
DDB_DECLARE_ENTITY(everything, EVERYTHING);

#define INVOICING(FIELD, INDEX)               \
    FIELD(customerId, text, OPTIONAL, HIDDEN) \
    FIELD(days, integer, DEFAULTED, HIDDEN, .initial = 30)
DDB_DECLARE_SHAPE(invoicing, INVOICING);

#define TUNING(FIELD, INDEX)                                       \
    FIELD(shade, shade, DEFAULTED, HIDDEN, .initial = SHADE_LIGHT) \
    FIELD(alerts, boolean, DEFAULTED, HIDDEN, .initial = true)     \
    FIELD(quota, integer, DEFAULTED, HIDDEN, .initial = 10)        \
    FIELD(billing, invoicing, OPTIONAL, HIDDEN)
DDB_DECLARE_SHAPE(tuning, TUNING);

#define PLAYER(FIELD, INDEX)                                                                     \
    FIELD(id, text, KEY, HIDDEN, .generate = new_id)                                             \
    FIELD(email, text, UNIQUE("EMAIL"), HIDDEN, .transform = lowercase, .format = &email_format) \
    FIELD(handle, text, OPTIONAL_UNIQUE("HANDLE"), HIDDEN, .transform = lowercase, .min = 3)     \
    FIELD(name, text, OPTIONAL, HIDDEN, .max = 20, .transform = trimmed)                         \
    FIELD(sortName, text, DERIVED(sort_name, name), HIDDEN)                                      \
    FIELD(country, text, OPTIONAL, HIDDEN)                                                       \
    FIELD(status, text, OPTIONAL, HIDDEN)                                                        \
    FIELD(credits, integer, DEFAULTED, HIDDEN, .initial = 5, .min = SOME(0), .max = SOME(100))   \
    FIELD(lucky, integer, OPTIONAL, HIDDEN, .check = must_be_odd)                                \
    FIELD(perks, text_set, DEFAULTED, HIDDEN, .initial = {first_perks, 1}, .max = 3,             \
          .each = {.format = &slug_format})                                                      \
    FIELD(settings, tuning, DEFAULTED, HIDDEN)                                                   \
    FIELD(league, text, CONSTANT, HIDDEN, .initial = "open")                                     \
    FIELD(pin, text, OPTIONAL, HIDDEN, .to_stored = add_prefix, .from_stored = drop_prefix)      \
    FIELD(version, integer, VERSION, HIDDEN)                                                     \
    INDEX(PLAYER_BY_ID, TABLE, "PLAYER#{id}", "PLAYER#{id}")                                     \
    INDEX(PLAYER_BY_STATUS, GSI1, "COUNTRY#{country}#{status}", "PLAYER#{id}")                   \
    INDEX(PLAYER_BY_NAME, GSI2, "LEAGUE#{league}", "{sortName:text}#{id}")
DDB_DECLARE_ENTITY(player, PLAYER);

#define SCORE(FIELD, INDEX)                                            \
    FIELD(board, text, KEY, HIDDEN)                                    \
    FIELD(points, integer, KEY, HIDDEN)                                \
    FIELD(who, text, KEY, HIDDEN)                                      \
    FIELD(remark, text, OPTIONAL, HIDDEN)                              \
    FIELD(pace, decimal, OPTIONAL, HIDDEN)                             \
    FIELD(expires, integer, EXPIRY, HIDDEN)                            \
    INDEX(SCORE_BY_POINTS, TABLE, "BOARD#{board}", "S#{points}#{who}") \
    INDEX(SCORE_BY_PACE, GSI1, "BOARD#{board}", "{pace}")              \
    INDEX(SCORE_BY_REMARK, GSI2, "BOARD#{board}", "R#{remark:text}")
DDB_DECLARE_ENTITY(score, SCORE);

/* Shares the scores' partition. */
#define TALLY(FIELD, INDEX)                                  \
    FIELD(board, text, KEY, HIDDEN)                          \
    FIELD(name, text, KEY, HIDDEN)                           \
    FIELD(hits, integer, REQUIRED, HIDDEN)                   \
    FIELD(unit, text, DEFAULTED, HIDDEN, .initial = "views") \
    FIELD(version, integer, VERSION, HIDDEN)                 \
    INDEX(TALLY_BY_NAME, TABLE, "BOARD#{board}", "T#{name}") \
    INDEX(TALLY_BY_UNIT, GSI1, "UNIT#{unit}", "T#{name}")
DDB_DECLARE_ENTITY(tally, TALLY);

DDB_DECLARE_DICTIONARY(tuning_dictionary, tuning);

/* Optional and defaulted fields of each kind, for random records, changes and tests. */
#define SAMPLE(FIELD, INDEX)                               \
    FIELD(id, integer, KEY, HIDDEN)                        \
    FIELD(word, text, OPTIONAL, HIDDEN)                    \
    FIELD(motto, text, DEFAULTED, HIDDEN, .initial = "ab") \
    FIELD(whole, integer, OPTIONAL, HIDDEN)                \
    FIELD(level, integer, DEFAULTED, HIDDEN, .initial = 1) \
    FIELD(exact, decimal, OPTIONAL, HIDDEN)                \
    FIELD(blob, binary, OPTIONAL, HIDDEN)                  \
    FIELD(truth, boolean, OPTIONAL, HIDDEN)                \
    FIELD(gap, null, OPTIONAL, HIDDEN)                     \
    FIELD(shade, shade, OPTIONAL, HIDDEN)                  \
    FIELD(extra, any, OPTIONAL, HIDDEN)                    \
    FIELD(words, text_set, OPTIONAL, HIDDEN)               \
    FIELD(wholes, integer_set, REQUIRED, HIDDEN)           \
    FIELD(shades, shade_set, OPTIONAL, HIDDEN)             \
    FIELD(log, text_list, DEFAULTED, HIDDEN)               \
    FIELD(rows, sku_rows, OPTIONAL, HIDDEN)                \
    FIELD(labels, text_dictionary, OPTIONAL, HIDDEN)       \
    FIELD(tunings, tuning_dictionary, DEFAULTED, HIDDEN)   \
    FIELD(point, bearing, OPTIONAL, HIDDEN)                \
    FIELD(address, place, OPTIONAL, HIDDEN)                \
    FIELD(settings, tuning, DEFAULTED, HIDDEN)             \
    FIELD(method, means, OPTIONAL, HIDDEN)                 \
    INDEX(SAMPLE_BY_ID, TABLE, "SAMPLES", "{id}")          \
    INDEX(SAMPLE_BY_SHADE, GSI1, "SHADE#{shade}", "{level}#{motto:text}")
DDB_DECLARE_ENTITY(sample, SAMPLE);
