#include "formats/terrain.h"

/* In an entry alone: a tile costs its own number. */
enum { COST_IS_NUMBER = NO_COST + 1 };

/* Leaves room in the table for the letters that a format defines. */
enum { MAX_LISTED_ENTRIES = MAX_TERRAIN_ENTRIES - 32 };

static int64_t tile_of_byte(unsigned char byte) {
    return byte >= '0' && byte <= '9' ? byte - '0' : TILE_LETTER(byte);
}

static bool is_printable(int byte) {
    return byte >= ' ' && byte <= '~';
}

bool take_letter(span *text, int64_t *tile) {
    enum { NO_BREAK_SPACE = 0xa0, FULL_WIDTH_SPACE = 0x3000 };
    enum { FULL_WIDTH = 0xfee0 }; /* from ASCII to its East Asian forms */
    if (text->size == 0)
        return false;
    const unsigned char *bytes = (const unsigned char *)text->at;
    size_t wanted = bytes[0] >= 0xf0   ? 4
                    : bytes[0] >= 0xe0 ? 3
                    : bytes[0] >= 0xc2 ? 2
                                       : 1,
           size = 1;
    int32_t code = bytes[0] & (0x7f >> wanted);
    for (; size < wanted && size < text->size && (bytes[size] & 0xc0) == 0x80; size++)
        code = code << 6 | (bytes[size] & 0x3f);
    if (size < wanted || wanted == 1) {
        size = 1;
        *tile = is_printable(bytes[0]) ? tile_of_byte(bytes[0]) : TILE_UNKNOWN;
    } else if (code >= FULL_WIDTH + '!' && code <= FULL_WIDTH + '~') {
        *tile = tile_of_byte((unsigned char)(code - FULL_WIDTH));
    } else {
        *tile = code == NO_BREAK_SPACE || code == FULL_WIDTH_SPACE ? TILE_BLANK : TILE_LETTER(code);
    }
    /* This selector only asks for the letter to be drawn as an emoji. */
    if (size + 3 <= text->size && bytes[size] == 0xef &&
        span_is((span){text->at + size, 3}, "\xef\xb8\x8f"))
        size += 3;
    *text = (span){text->at + size, text->size - size};
    return true;
}

span take_character(span *text) {
    const char *start = text->at;
    take_letter(text, &(int64_t){0});
    return (span){start, (size_t)(text->at - start)};
}

bool tile_from_text(span text, int64_t *tile) {
    static const struct {
        const char *word;
        int64_t tile;
    } words[] = {{"false", 0},
                 {"true", 1},
                 {"inf", TILE_INFINITY},
                 {"infinity", TILE_INFINITY},
                 {"np.inf", TILE_INFINITY},
                 {"math.inf", TILE_INFINITY}};
    span rest = text;
    if (take_letter(&rest, tile) && rest.size == 0)
        return *tile != TILE_UNKNOWN;
    if (span_to_integer(text, tile))
        return *tile >= INT32_MIN && *tile <= UINT32_MAX;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (span_is(text, words[i].word)) {
            *tile = words[i].tile;
            return true;
        }
    return false;
}

bool could_be_cell(span text) {
    return tile_from_text(text, &(int64_t){0}) || span_to_real(text, &(double){0}) ||
           span_is(text, "nan") || span_is(text, "-inf") || span_is(text, "start") ||
           span_is(text, "end") || span_is(text, "goal");
}

static const struct {
    const char *word;
    int64_t tile;
} named_tiles[] = {{"space", TILE_BLANK},
                   {"unknown", TILE_UNKNOWN},
                   {"other", TILE_OTHER},
                   {"inf", TILE_INFINITY}};

const char *tile_word(int64_t tile) {
    for (size_t i = 0; i < sizeof named_tiles / sizeof *named_tiles; i++)
        if (named_tiles[i].tile == tile)
            return named_tiles[i].word;
    return NULL;
}

static bool read_tile(span text, int64_t *tile) {
    for (size_t i = 0; i < sizeof named_tiles / sizeof *named_tiles; i++)
        if (span_is(text, named_tiles[i].word)) {
            *tile = named_tiles[i].tile;
            return true;
        }
    int32_t rgb = 0;
    if (text.size != 7 || text.at[0] != '#' || !span_to_hex((span){text.at + 1, 6}, &rgb))
        return tile_from_text(text, tile);
    *tile = TILE_COLOUR(rgb);
    return true;
}

/* Removes "grey" or "gray" from the start of the text. */
static bool take_grey(span *text) {
    span word = {text->at, sizeof "grey" - 1};
    if (text->size <= word.size || !(span_is(word, "grey") || span_is(word, "gray")))
        return false;
    *text = span_trim((span){text->at + word.size, text->size - word.size});
    return true;
}

/* LEVEL or FIRST-LAST, after "grey". */
static bool read_greys(span text, terrain_entry *entry) {
    bool is_range = span_has(text, "-");
    span low = span_trim(span_take_until(&text, '-')), high = is_range ? span_trim(text) : low;
    take_grey(&high);
    int64_t first = 0, last = 0;
    if (!span_to_integer(low, &first) || !span_to_integer(high, &last))
        return false;
    *entry = (terrain_entry){.first = TILE_GREY(first), .last = TILE_GREY(last)};
    return first <= last && last <= 255;
}

/* One tile, or FIRST-LAST, which are both numbers, letters or greys. */
static bool read_range(span text, terrain_entry *entry) {
    if (take_grey(&text))
        return read_greys(text, entry);
    if (read_tile(text, &entry->first)) {
        entry->last = entry->first;
        return true;
    }
    size_t dash = 1;
    while (dash < text.size && text.at[dash] != '-')
        dash++;
    return dash < text.size && tile_from_text(span_trim((span){text.at, dash}), &entry->first) &&
           tile_from_text(span_trim((span){text.at + dash + 1, text.size - dash - 1}),
                          &entry->last) &&
           entry->first <= entry->last && entry->last - entry->first <= 2 * (int64_t)UINT32_MAX;
}

static int read_cost(span text, int64_t tile) {
    int64_t number = 0;
    if (span_is(text, "wall"))
        return 0;
    if (span_is(text, "free"))
        return 1;
    if (span_is(text, "number") && tile == TILE_OTHER)
        return COST_IS_NUMBER;
    return span_to_integer(text, &number) && number >= 1 && number <= 255 ? (int)number : NO_COST;
}

static const terrain_entry *find_entry(const terrain_table *table, int64_t tile) {
    for (size_t i = 0; i < table->count; i++)
        if (table->entries[i].first <= tile && tile <= table->entries[i].last)
            return &table->entries[i];
    return NULL;
}

bool terrain_add(terrain_table *table, span list, fault *error) {
    const terrain_entry *first_of_list = &table->entries[table->count];
    while (list.size > 0) {
        span item = span_trim(span_take_until(&list, ','));
        if (item.size == 0)
            continue;
        size_t equals = item.size - 1;
        while (equals > 0 && item.at[equals] != '=')
            equals--;
        terrain_entry entry = {0};
        if (!read_range(span_trim((span){item.at, equals}), &entry))
            return fail(error,
                        "'%.*s' is not TILE=COST, with a letter, a number, a range, #rrggbb or "
                        "grey0-255 as TILE",
                        SPAN_ARGUMENTS(item));
        span cost = span_trim((span){item.at + equals + 1, item.size - equals - 1});
        entry.cost = read_cost(cost, entry.first);
        if (entry.cost == NO_COST)
            return fail(error, "'%.*s': a cost is 1 to 255, or wall", SPAN_ARGUMENTS(item));
        const terrain_entry *end = &table->entries[table->count];
        for (const terrain_entry *earlier = first_of_list; earlier < end; earlier++)
            if (earlier->first <= entry.last && entry.first <= earlier->last &&
                earlier->cost != entry.cost)
                return fail(error, "'%.*s' gives a tile a second cost", SPAN_ARGUMENTS(item));
        if (table->count >= MAX_LISTED_ENTRIES)
            return fail(error, "more than %d tiles", MAX_LISTED_ENTRIES);
        const terrain_entry *known = find_entry(table, entry.first);
        if (!known || known->last < entry.last)
            table->entries[table->count++] = entry;
    }
    return true;
}

bool terrain_from_option(const char *option, terrain_table *table, fault *error) {
    fault cause;
    table->count = 0;
    return !option || terrain_add(table, span_of(option), &cause) ||
           fail(error, "--terrain: %s", cause.message);
}

void terrain_add_letters(terrain_table *table, const char *letters, int cost) {
    for (; *letters; letters++) {
        int64_t tile = tile_of_byte((unsigned char)*letters);
        if (!find_entry(table, tile))
            table->entries[table->count++] = (terrain_entry){tile, tile, cost};
    }
}

void terrain_add_usual_tiles(terrain_table *table) {
    if (terrain_entry_cost(table, TILE_OTHER) == NO_COST) {
        if (terrain_entry_cost(table, 0) == 0)
            terrain_add_letters(table, "1", 1);
        if (terrain_entry_cost(table, 1) == 0)
            terrain_add_letters(table, "0", 1);
    }
    terrain_add_letters(table, "#", 0);
    terrain_add_letters(table, ".", 1);
    const terrain_entry walls[] = {{TILE_LETTER(0x2500), TILE_LETTER(0x257f), 0},
                                   {TILE_LETTER(0x2588), TILE_LETTER(0x2588), 0},
                                   {TILE_INFINITY, TILE_INFINITY, 0}};
    for (size_t i = 0; i < sizeof walls / sizeof *walls; i++)
        table->entries[table->count++] = walls[i];
}

int terrain_entry_cost(const terrain_table *table, int64_t tile) {
    const terrain_entry *entry = find_entry(table, tile);
    return entry ? entry->cost : NO_COST;
}

/* Tiled keeps a tile's flips in the top four of 32 bits, which it may write as a negative number.
 * What leaves no likely id without them, such as -1, is a number of its own. */
int64_t tile_without_flips(int64_t tile) {
    enum { ID_MASK = 0x0fffffff, MOST_IDS = 1 << 24 };
    return tile <= UINT32_MAX && (tile & ID_MASK) < MOST_IDS ? tile & ID_MASK : tile;
}

int terrain_cost(const terrain_table *table, int64_t tile) {
    int cost = terrain_entry_cost(table, tile);
    if (cost == NO_COST && tile_without_flips(tile) != tile)
        cost = terrain_entry_cost(table, tile = tile_without_flips(tile));
    if (cost == NO_COST)
        cost = terrain_entry_cost(table, TILE_OTHER);
    if (cost == COST_IS_NUMBER)
        return tile >= 0 && tile <= 255 ? (int)tile : NO_COST;
    return cost;
}

bool falls_to_other(const terrain_table *table, int64_t tile) {
    return find_entry(table, TILE_OTHER) && !find_entry(table, tile) &&
           !find_entry(table, tile_without_flips(tile));
}

letter_costs terrain_letter_costs(const terrain_table *table) {
    letter_costs costs;
    for (int byte = 0; byte < 256; byte++)
        costs.of[byte] =
            is_printable(byte) ? terrain_cost(table, tile_of_byte((unsigned char)byte)) : NO_COST;
    return costs;
}

unsigned price_letters(span row, const letter_costs *costs, uint8_t *cells) {
    const unsigned char *letters = (const unsigned char *)row.at;
    unsigned all = 0;
#pragma GCC unroll 8
    for (size_t x = 0; x < row.size; x++) {
        unsigned cost = costs->of[letters[x]];
        cells[x] = (uint8_t)cost;
        all |= cost;
    }
    return all;
}
