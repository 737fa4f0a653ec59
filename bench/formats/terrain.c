#include "formats/terrain.h"

/* In an entry alone: a tile costs its own number. */
enum { COST_IS_NUMBER = NO_COST + 1 };

/* Leaves room in the table for the letters that a format defines. */
enum { MAX_LISTED_ENTRIES = MAX_TERRAIN_ENTRIES - 32 };

static int64_t tile_of_byte(unsigned char byte) {
    return byte >= '0' && byte <= '9' ? byte - '0' : TILE_LETTER(byte);
}

bool tile_from_text(span text, int64_t *tile) {
    if (text.size == 1) {
        *tile = tile_of_byte((unsigned char)text.at[0]);
        return true;
    }
    return span_to_integer(text, tile) && *tile >= INT32_MIN && *tile <= UINT32_MAX;
}

static bool read_tile(span text, int64_t *tile) {
    int32_t rgb = 0;
    if (span_is(text, "space"))
        *tile = TILE_LETTER(' ');
    else if (span_is(text, "unknown"))
        *tile = TILE_UNKNOWN;
    else if (span_is(text, "other"))
        *tile = TILE_OTHER;
    else if (text.size == 7 && text.at[0] == '#' && span_to_hex((span){text.at + 1, 6}, &rgb))
        *tile = TILE_COLOUR(rgb);
    else
        return tile_from_text(text, tile);
    return true;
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
        if (table->entries[i].tile == tile)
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
        if (!read_tile(span_trim((span){item.at, equals}), &entry.tile))
            return fail(error, "'%.*s' is not TILE=COST, with a letter, number or #rrggbb as TILE",
                        SPAN_ARGUMENTS(item));
        span cost = span_trim((span){item.at + equals + 1, item.size - equals - 1});
        entry.cost = read_cost(cost, entry.tile);
        if (entry.cost == NO_COST)
            return fail(error, "'%.*s': a cost is 1 to 255, or wall", SPAN_ARGUMENTS(item));
        const terrain_entry *earlier = find_entry(table, entry.tile);
        if (earlier && earlier >= first_of_list && earlier->cost != entry.cost)
            return fail(error, "'%.*s' gives a tile a second cost", SPAN_ARGUMENTS(item));
        if (table->count >= MAX_LISTED_ENTRIES)
            return fail(error, "more than %d tiles", MAX_LISTED_ENTRIES);
        if (!earlier)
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
            table->entries[table->count++] = (terrain_entry){tile, cost};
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
}

int terrain_entry_cost(const terrain_table *table, int64_t tile) {
    const terrain_entry *entry = find_entry(table, tile);
    return entry ? entry->cost : NO_COST;
}

int terrain_cost(const terrain_table *table, int64_t tile) {
    int cost = terrain_entry_cost(table, tile);
    if (cost == NO_COST)
        cost = terrain_entry_cost(table, TILE_OTHER);
    if (cost == COST_IS_NUMBER)
        return tile >= 0 && tile <= 255 ? (int)tile : NO_COST;
    return cost;
}

static bool is_printable(int byte) {
    return byte >= ' ' && byte <= '~';
}

letter_costs terrain_letter_costs(const terrain_table *table) {
    letter_costs costs;
    for (int byte = 0; byte < 256; byte++)
        costs.of[byte] =
            is_printable(byte) ? terrain_cost(table, tile_of_byte((unsigned char)byte)) : NO_COST;
    return costs;
}

bool read_letter_row(const line_reader *lines, span row, const letter_costs *costs, uint8_t *cells,
                     fault *error) {
    const unsigned char *letters = (const unsigned char *)row.at;
    unsigned all = 0;
    for (size_t x = 0; x < row.size; x++) {
        unsigned cost = costs->of[letters[x]];
        cells[x] = (uint8_t)cost;
        all |= cost;
    }
    if (!(all & NO_COST))
        return true;
    size_t x = 0;
    while (costs->of[letters[x]] != NO_COST)
        x++;
    if (!is_printable(letters[x]))
        return fail_at(lines, error, "column %zu holds the byte 0x%02x, which is no ASCII letter",
                       x + 1, letters[x]);
    return fail_at(lines, error,
                   "unknown letter '%c' in column %zu; give it a cost with --terrain 'TILE=COST' "
                   "or 'TILE=wall'",
                   letters[x], x + 1);
}
