#include "formats/tally.h"

#include <inttypes.h>

enum { MOST_TILES = 1 << 16, COMMONEST = 6, LIST_BYTES = 400 };

tally tally_new(const terrain_table *terrain) {
    return (tally){.terrain = terrain,
                   .tiles = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
}

void tally_free(tally *self) {
    g_clear_pointer(&self->tiles, g_hash_table_unref);
}

tile_count *tally_find(const tally *self, int64_t tile) {
    return g_hash_table_lookup(self->tiles, &tile);
}

void tally_add(tally *self, int64_t tile, int cost, size_t count) {
    if (count == 0)
        return;
    tile_count *known = tally_find(self, tile);
    /* Tiles with no cost have room of their own, so that tally_check sees some. */
    if (known)
        known->count += count;
    else if (g_hash_table_size(self->tiles) < (cost == NO_COST ? 2 * MOST_TILES : MOST_TILES))
        g_hash_table_add(self->tiles,
                         g_memdup2(&(tile_count){tile, cost, count}, sizeof(tile_count)));
    else
        self->is_full = true;
}

static int by_tile(const void *a, const void *b) {
    int64_t first = ((const tile_count *)a)->tile, second = ((const tile_count *)b)->tile;
    return (first > second) - (first < second);
}

static int commonest_first(const void *a, const void *b) {
    size_t first = ((const tile_count *)a)->count, second = ((const tile_count *)b)->count;
    return first == second ? by_tile(a, b) : first < second ? 1 : -1;
}

/* As --terrain spells it, with a letter in quotes. */
static void append_tile(GString *text, int64_t tile) {
    const char *word = tile_word(tile);
    if (word)
        g_string_append(text, word);
    else if (tile >= TILE_GREY(0))
        g_string_append_printf(text, "grey%d", (int)(tile - TILE_GREY(0)));
    else if (tile >= TILE_COLOUR(0))
        g_string_append_printf(text, "#%06x", (unsigned)(tile - TILE_COLOUR(0)));
    else if (tile >= TILE_LETTER(0))
        g_string_append_c(g_string_append_unichar(g_string_append_c(text, '\''),
                                                  (gunichar)(tile - TILE_LETTER(0))),
                          '\'');
    else
        g_string_append_printf(text, "%" PRId64, tile);
}

static bool has_no_cost(const tally *self, const tile_count *counted) {
    (void)self;
    return counted->cost == NO_COST;
}

static bool is_priced_by_other(const tally *self, const tile_count *counted) {
    return counted->tile < TILE_COLOUR(0) && !(counted->tile == TILE_BLANK && counted->cost == 1) &&
           falls_to_other(self->terrain, counted->tile) &&
           terrain_cost(self->terrain, counted->tile) == counted->cost;
}

/* The chosen tiles, with each run of numbers as a range. */
static char *list_tiles(const tally *self, bool (*is_chosen)(const tally *, const tile_count *)) {
    GString *text = g_string_new(NULL);
    g_autoptr(GList) all = g_list_sort(g_hash_table_get_keys(self->tiles), by_tile);
    size_t left_out = 0;
    for (const GList *at = all; at; at = at->next) {
        const tile_count *first = at->data, *last = first;
        if (!is_chosen(self, first))
            continue;
        if (text->len > LIST_BYTES) {
            left_out++;
            continue;
        }
        for (const tile_count *next;
             last->tile < TILE_LETTER(0) && at->next &&
             (next = at->next->data)->tile == last->tile + 1 && is_chosen(self, next);
             at = at->next)
            last = next;
        append_tile(g_string_append(text, text->len ? ", " : ""), first->tile);
        if (last != first)
            append_tile(g_string_append_c(text, '-'), last->tile);
    }
    if (left_out > 0)
        g_string_append_printf(text, " and %s%zu more", self->is_full ? "over " : "", left_out);
    return g_string_free(text, FALSE);
}

static bool lacks_cost(const tally *self, int64_t tile) {
    const tile_count *counted = tally_find(self, tile);
    return counted && counted->cost == NO_COST;
}

bool tally_check(const tally *self, fault *cause) {
    g_autofree char *unknown = list_tiles(self, has_no_cost);
    if (!*unknown)
        return true;
    if (terrain_entry_cost(self->terrain, TILE_OTHER) != NO_COST)
        return fail(
            cause, "%s is no cost from 0 to the limit of 255; add --terrain TILE=COST or TILE=wall",
            unknown);
    return fail(cause, "no cost for %s; %s", unknown,
                lacks_cost(self, 0) && lacks_cost(self, 1)
                    ? "say which of 0 and 1 is the wall with --terrain 1=wall or 0=wall, or make "
                      "each number its own cost with other=number"
                    : "add --terrain TILE=COST or TILE=wall, or price them all with other=wall, "
                      "other=free or other=number");
}

void summarize(grid_map *map, const char *how, const tally *tiles) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GList) all = g_list_sort(g_hash_table_get_keys(tiles->tiles), commonest_first);
    const GList *at = all;
    for (int shown = 0; at && shown < COMMONEST; at = at->next, shown++) {
        const tile_count *counted = at->data;
        g_string_append_printf(text, "%s%zu of ", shown ? ", " : "", counted->count);
        append_tile(text, counted->tile);
        if (counted->cost > 1)
            g_string_append_printf(text, " (cost %d)", counted->cost);
        else
            g_string_append(text, counted->cost ? " (free)" : " (wall)");
    }
    if (at)
        g_string_append_printf(text, ", and %s%u more", tiles->is_full ? "over " : "",
                               g_list_length((GList *)at));
    g_autofree char *others = list_tiles(tiles, is_priced_by_other);
    fail(&map->summary, "%d x %d cells, %s: %s%s%s", map->width, map->height, how, text->str,
         *others ? "; 'other' priced " : "", others);
}
