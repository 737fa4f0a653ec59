#include "formats/query_store.h"

#include <glib.h>
#include <inttypes.h>

/* Arrays here hold a power of two of items, so the count alone tells when one is full. */
static void *room_for_one_more(void *items, size_t count, size_t item_size) {
    bool is_full = (count & (count - 1)) == 0;
    return is_full ? g_realloc_n(items, MAX(2 * count, 1), item_size) : items;
}

scenario_part *add_part(scenario *to, char *map_path) {
    to->parts = room_for_one_more(to->parts, to->count, sizeof *to->parts);
    to->parts[to->count] = (scenario_part){.map_path = map_path};
    return &to->parts[to->count++];
}

bool add_query(scenario_part *to, const line_reader *lines, const scenario_row *read, uint32_t row,
               fault *error) {
    const int64_t *at = read->coordinates;
    for (int i = 0; i < COORDINATE_COUNT; i++)
        if (at[i] < 0 || at[i] >= GR_MAX_SIDE)
            return fail_at(lines, error, "the %s (%" PRId64 ",%" PRId64 ") is outside the map",
                           i < GOAL_X ? "start" : "goal", at[i & ~1], at[i | 1]);
    to->queries = room_for_one_more(to->queries, to->count, sizeof *to->queries);
    to->lines = room_for_one_more(to->lines, to->count, sizeof *to->lines);
    to->lines[to->count] = lines->line;
    to->queries[to->count++] = (query){.start = {(int16_t)at[START_X], (int16_t)at[START_Y]},
                                       .goal = {(int16_t)at[GOAL_X], (int16_t)at[GOAL_Y]},
                                       .row = row,
                                       .published = MAX(read->length, 0),
                                       .shortest = COST_UNKNOWN};
    return true;
}

void scenario_free(scenario *loaded) {
    for (size_t i = 0; i < loaded->count; i++) {
        g_free(loaded->parts[i].map_path);
        g_free(loaded->parts[i].queries);
        g_free(loaded->parts[i].lines);
        g_clear_pointer(&loaded->parts[i].edits, edit_script_unref);
    }
    g_free(loaded->parts);
    g_free(loaded->path);
    *loaded = (scenario){0};
}
