#include "tests/support/library/model.h"
#include "core/id.h"
#include "core/text.h"

static const char *const first_perks[] = {"basic"};

static const char *sort_name(struct arena *arena, const struct player *player)
{
    return player->name ? folded(arena, player->name) : NULL;
}

static const char *must_be_odd(int64_t value)
{
    return value % 2 ? NULL : "must be odd";
}

static const char *add_prefix(struct arena *arena, const char *text)
{
    return arena_format(arena, "PIN#%s", text);
}

static const char *drop_prefix(struct arena *arena, const char *text)
{
    (void)arena;
    return text_starts_with(text, "PIN#") ? text + sizeof "PIN#" - 1 : NULL;
}

DDB_DEFINE_CHOICE(shade, SHADE);
DDB_DEFINE_SET(shade_set, shade);
DDB_DEFINE_SHAPE(sku_row, SKU_ROW);
DDB_DEFINE_LIST(sku_rows, sku_row);
DDB_DEFINE_TUPLE(bearing, BEARING);
DDB_DEFINE_SHAPE(place, PLACE);
DDB_DEFINE_SHAPE(by_card, BY_CARD);
DDB_DEFINE_SHAPE(by_bank, BY_BANK);
DDB_DEFINE_UNION(means, MEANS, "kind");
DDB_DEFINE_ENTITY(everything, EVERYTHING, "Everything");
DDB_DEFINE_SHAPE(invoicing, INVOICING);
DDB_DEFINE_SHAPE(tuning, TUNING);
DDB_DEFINE_ENTITY(player, PLAYER, "Player");
DDB_DEFINE_ENTITY(score, SCORE, "Score");
DDB_DEFINE_ENTITY(tally, TALLY, "Tally");
DDB_DEFINE_DICTIONARY(tuning_dictionary, tuning);
DDB_DEFINE_ENTITY(sample, SAMPLE, "Sample");
