/* Seeded random records, updates and conditions, against the real engine. */
#include "ddb/item/encode.h"
#include "ddb/write/new_item.h"
#include "schema/engine/change.h"
#include "schema/engine/predicate.h"
#include "schema/engine/value.h"
#include "tests/support/fixtures/library/fixture.h"
#include "tests/support/fixtures/library/random.h"
#include <string.h>

static const char *as_item(const struct sample *sample)
{
    struct writer out = {.arena = test_arena()};
    write_char(&out, '{');
    assert_ok(ddb_encode_item(&out, &ddb_standard_table, sample_type(), sample, NULL));
    write_char(&out, '}');
    return writer_text(&out);
}

static void assert_same(const struct sample *actual, const struct sample *expected,
                        const char *context)
{
    if (!ddb_equal(sample_type(), actual, expected))
        FAIL_TEST("%s\n     got %s\nexpected %s", context, as_item(actual), as_item(expected));
}

static struct sample put_random(struct ddb *db, uint64_t *seed, int64_t id)
{
    struct sample_put put = {0};
    random_record(seed, sample_type(), &put.item);
    put.item.id = id;
    struct sample stored;
    assert_ok(sample_put(db, &put, &stored));
    return stored;
}

static const char *key_of(int64_t id)
{
    return engine_key("SAMPLES", textf("%019lld", (long long)id));
}

/* As an older declaration left it: reads give the defaults, and so must updates and conditions. */
static struct sample put_without_defaults(struct ddb *db, uint64_t *seed, int64_t id)
{
    struct sample sample = put_random(db, seed, id);
    static const char *const removals[] = {"REMOVE motto, #l, tunings", "REMOVE settings, #l",
                                           "REMOVE settings.quota, settings.shade, #l"};
    engine_call("UpdateItem",
                jsonf("{'TableName':'%s','Key':%s,'UpdateExpression':'%s, GSI1SK',"
                      "'ExpressionAttributeNames':{'#l':'%s'}}",
                      engine_table(), key_of(id), removals[random_below(seed, COUNT(removals))],
                      random_below(seed, 2) ? "level" : "log"));
    assert_ok(sample_get(db, &(struct sample_key){id}, &sample));
    return sample;
}

TEST(random_records_survive_a_write_and_a_read)
{
    struct ddb *db = fresh_db();
    uint64_t seed = 1;
    for (int64_t id = 0; id < 150; id++) {
        struct sample written = put_random(db, &seed, id), read;
        assert_ok(sample_get(db, &(struct sample_key){id}, &read));
        assert_same(&read, &written, "after a put");
    }
}

/* The engine runs the expression, and the library applies the same changes in memory. */
TEST(random_updates_agree_in_the_engine_and_in_memory)
{
    struct ddb *db = fresh_db();
    uint64_t seed = 2;
    struct sample current;
    int direct = 0, refused = 0;
    for (int round = 0; round < 700; round++) {
        const bool is_old = round / 10 % 2;
        if (round % 10 == 0)
            current = (is_old ? put_without_defaults : put_random)(db, &seed, 1);
        struct sample_update update = {.key = {1}};
        random_changes(&seed, sample_type(), &update.set);

        struct sample_change changes = update.set;
        struct ddb_report report = {.arena = test_arena()};
        ddb_validate_changes(&report, sample_type(), &changes, NULL);
        void *expected = NULL;
        const struct ddb_write write = {.type = sample_type()};
        const struct result foreseen =
            report.count ? ddb_report_result(&report)
                         : ddb_next_record(test_arena(), &write, &changes, &current, &expected);

        calls_made(db);
        const struct result outcome = sample_update(db, &update, NULL);
        if (outcome.fault != foreseen.fault)
            FAIL_TEST("round %d: %s, not %s", round, result_message(outcome),
                      result_message(foreseen));
        direct += calls_made(db) == 1;
        refused += outcome.fault != NULL;
        const struct sample before = current;
        assert_ok(sample_get(db, &update.key, &current));
        assert_same(&current, outcome.fault ? &before : expected, textf("round %d", round));
        if (!is_old) {
            const struct json *stored = engine_get(key_of(1)), *built = parsed(as_item(&current));
            assert_true(text_equal(ddb_stored_text(ddb_stored_of(stored), "GSI1PK"),
                                   ddb_stored_text(ddb_stored_of(built), "GSI1PK")));
            assert_true(text_equal(ddb_stored_text(ddb_stored_of(stored), "GSI1SK"),
                                   ddb_stored_text(ddb_stored_of(built), "GSI1SK")));
        }
    }
    assert_in_range(direct, 250, 650);
    assert_in_range(refused, 10, 200);
}

/* A model that shares no code with the library. */
struct plain_model {
    int64_t level;
    bool has[4];
    char log[256];
};

static void change_both(uint64_t *seed, struct plain_model *model, struct sample_change *set)
{
    static const int64_t numbers[] = {0, 1, 2, 3};
    static const char *const letters[] = {"a", "b", "c", "d"};
    const size_t n = random_below(seed, COUNT(numbers)), length = strlen(model->log);
    const struct integer_set one = {&numbers[n], 1};
    const struct text_list letter = {&letters[n], 1};
    switch (random_below(seed, 7)) {
    case 0:
        set->level = (struct integer_change)TO(numbers[n]);
        model->level = numbers[n];
        break;
    case 1:
        set->level = (struct integer_change)SUBTRACT(numbers[n]);
        model->level -= numbers[n];
        break;
    case 2:
        set->wholes = (struct integer_set_change)INSERT(one);
        model->has[n] = true;
        break;
    case 3:
        set->wholes = (struct integer_set_change)DISCARD(one);
        model->has[n] = false;
        break;
    case 4:
        set->log = (struct text_list_change)APPEND(letter);
        model->log[length] = *letters[n];
        break;
    case 5:
        set->log = (struct text_list_change)PREPEND(letter);
        memmove(model->log + 1, model->log, length);
        model->log[0] = *letters[n];
        break;
    default:
        if (n < length) {
            static struct text_list_edit edit;
            edit = (struct text_list_edit){n, REMOVE};
            set->log = (struct text_list_change){.op = DDB_ELEMENTS, .edits = {&edit, 1}};
            memmove(model->log + n, model->log + n + 1, length - n);
        }
    }
}

TEST(random_updates_agree_with_a_plain_model)
{
    struct ddb *db = fresh_db();
    uint64_t seed = 3;
    struct plain_model model = {.level = 1};
    assert_ok(sample_create(db, &(struct sample){.id = 1}, NULL));
    for (int round = 0; round < 200; round++) {
        struct sample previous, updated;
        /* Asking for the previous item takes the other way through the library. */
        struct sample_update update = {.key = {1}, .previous = round % 3 ? NULL : &previous};
        change_both(&seed, &model, &update.set);
        assert_ok(sample_update(db, &update, &updated));

        struct plain_model seen = {.level = updated.level.value};
        for (size_t i = 0; i < updated.wholes.count; i++)
            seen.has[updated.wholes.items[i]] = true;
        for (size_t i = 0; i < updated.log.count; i++)
            seen.log[i] = *updated.log.items[i];
        assert_int_equal(seen.level, model.level);
        assert_memory_equal(seen.has, model.has, sizeof seen.has);
        assert_string_equal(seen.log, model.log);
    }
}

struct race {
    struct sample_update update;
    const char *replacement; /* what another writer stores just after the first read */
};

static RESULT read_then_add(struct ddb *tx, struct race *race)
{
    TRY(sample_get(tx, &race->update.key, &(struct sample){0}));
    if (race->replacement)
        engine_put(race->replacement);
    race->replacement = NULL;
    return sample_update(tx, &race->update, NULL);
}

static RESULT run_race(struct ddb *db, struct race *race)
{
    DDB_TRANSACT(tx, db, read_then_add(tx, race));
    return OK;
}

static bool holds_for(const struct sample *sample, const struct sample_test *test)
{
    const struct ddb_evaluation context = {test_arena(), sample_type(), sample};
    return ddb_evaluate(&context, (struct ddb_tested){sample_type()}, test, sample);
}

/* A condition leaves out the cases that the item was not in when it was read. */
TEST(a_condition_made_for_one_item_holds_only_where_it_should)
{
    struct ddb *db = fresh_db();
    uint64_t seed = 6;
    struct sample samples[8];
    const char *stored[COUNT(samples)];
    for (size_t i = 0; i < COUNT(samples); i++) {
        samples[i] = (i % 2 ? put_without_defaults : put_random)(db, &seed, 1);
        stored[i] = json_text(engine_get(key_of(1)));
    }
    int refused = 0;
    for (int round = 0; round < 150; round++) {
        const size_t read = random_below(&seed, COUNT(samples));
        const size_t met = random_below(&seed, COUNT(samples));
        struct race race = {{.key = {1}, .set = {.whole = ADD(0)}}, stored[met]};
        do {
            race.update.when = (struct sample_test){0};
            random_tests(&seed, sample_type(), &race.update.when);
        } while (!holds_for(&samples[read], &race.update.when));
        engine_put(stored[read]);
        const bool holds = holds_for(&samples[met], &race.update.when);
        assert_fault(run_race(db, &race), holds ? NULL : &fault_condition);
        refused += !holds;
    }
    assert_in_range(refused, 15, 135);
}

TEST(random_filters_agree_in_the_engine_and_in_memory)
{
    struct ddb *db = fresh_db();
    uint64_t seed = 4;
    struct sample samples[12];
    for (size_t i = 0; i < COUNT(samples); i++)
        samples[i] = (i % 2 ? put_without_defaults : put_random)(db, &seed, (int64_t)i);
    int divided = 0;
    for (int round = 0; round < 700; round++) {
        struct sample_query query = {.only = {.id = PICK}};
        random_tests(&seed, sample_type(), &query.filter);
        struct sample_page page;
        assert_ok(sample_query(db, &query, &page));
        size_t next = 0;
        for (const struct sample *sample = samples; sample < samples + COUNT(samples); sample++) {
            const struct ddb_evaluation judge = {test_arena(), sample_type(), sample};
            const bool found = next < page.count && page.items[next].id == sample->id;
            next += found;
            if (found ==
                ddb_evaluate(&judge, (struct ddb_tested){sample_type()}, &query.filter, sample))
                continue;
            db->dry_run = true;
            FAIL_TEST("round %d: the engine alone %s %s\n%s", round, found ? "keeps" : "drops",
                      json_text(engine_get(key_of(sample->id))),
                      sample_query(db, &query, &page).detail);
        }
        divided += page.count > 0 && page.count < COUNT(samples);
    }
    assert_in_range(divided, 300, 700);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_records_survive_a_write_and_a_read),
        cmocka_unit_test(random_updates_agree_in_the_engine_and_in_memory),
        cmocka_unit_test(random_updates_agree_with_a_plain_model),
        cmocka_unit_test(a_condition_made_for_one_item_holds_only_where_it_should),
        cmocka_unit_test(random_filters_agree_in_the_engine_and_in_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
