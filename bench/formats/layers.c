#include "formats/layers.h"

#include "formats/readers.h"

#include <string.h>

enum { SMALL_TILES = 4096 };

static void free_layer(void *data) {
    layer *self = data;
    if (self->text)
        g_string_free(self->text, TRUE);
    g_free(self->name);
    g_free(self->encoding);
    g_free(self->compression);
    g_free(self);
}

/* A comma would end the name in --layer. */
layer *add_layer(GPtrArray *list, const char *group, const char *name) {
    layer *added = g_new0(layer, 1);
    added->name = g_strdelimit(g_strconcat(group, *group ? "/" : "", name, NULL), ",", ';');
    g_ptr_array_add(list, added);
    return added;
}

bool check_tiled_shape(const char *orientation, bool is_infinite, fault *cause) {
    if (is_infinite)
        return fail(cause, "infinite maps are not supported; untick Infinite in Map Properties");
    return (strcmp(orientation, "hexagonal") != 0 && strcmp(orientation, "staggered") != 0) ||
           fail(cause, "%s maps are not supported, since their cells form no square grid",
                orientation);
}

static bool fail_listing(const GPtrArray *layers, const char *why, fault *cause) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < layers->len && names->len < sizeof cause->message; i++)
        g_string_append_printf(names, "%s'%s'", i ? ", " : "", ((layer *)layers->pdata[i])->name);
    return fail(cause, "%s; choose with --layer from %s", why, names->str);
}

/* By its whole name, its own, or that of a group or level that holds it. */
static bool is_named(const layer *self, const char *name) {
    g_autofree char *whole = g_strconcat("/", self->name, "/", NULL);
    g_autofree char *part = g_strconcat("/", name, "/", NULL);
    return strstr(whole, part);
}

static bool choose_layers(const GPtrArray *all, const char *names, GPtrArray *chosen,
                          fault *cause) {
    if (all->len == 0)
        return fail(cause, "the map has no layer of tiles or IntGrid values");
    if (!names || !*names) {
        g_ptr_array_add(chosen, all->pdata[0]);
        return all->len == 1 || fail_listing(all, "the map has several layers", cause);
    }
    g_auto(GStrv) wanted = g_strsplit(names, ",", -1);
    for (char **name = wanted; *name; name++) {
        guint before = chosen->len;
        for (guint i = 0; i < all->len; i++)
            if (is_named(all->pdata[i], g_strstrip(*name)))
                g_ptr_array_add(chosen, all->pdata[i]);
        g_autofree char *why = g_strdup_printf("there is no layer '%s'", *name);
        if (chosen->len == before)
            return fail_listing(all, why, cause);
    }
    const layer *first = chosen->pdata[0];
    for (guint i = 1; i < chosen->len; i++) {
        const layer *next = chosen->pdata[i];
        if (next->level != first->level || next->width != first->width ||
            next->height != first->height)
            return fail_listing(chosen, "these layers differ in their level or size", cause);
    }
    return true;
}

typedef struct {
    const terrain_table *terrain;
    uint16_t small_costs[SMALL_TILES];
    grid_map *map;
    uint8_t *is_covered; /* by cell: some layer has a tile there */
} layer_stack;

/* The dearest tile wins, and a wall is the dearest: one less than its 0 wraps to 255. */
static bool stack_row(void *context, int32_t y, const uint32_t *tiles, fault *cause) {
    const layer_stack *stack = context;
    size_t width = (size_t)stack->map->width;
    uint8_t *cells = stack->map->cells + y * width, *is_covered = stack->is_covered + y * width;
    for (size_t x = 0; x < width; x++) {
        uint32_t tile = tiles[x];
        if (tile == 0)
            continue;
        int cost =
            tile < SMALL_TILES ? stack->small_costs[tile] : terrain_cost(stack->terrain, tile);
        if (cost == NO_COST)
            return fail(cause,
                        "tile %u at %zu,%d has no cost; make every tile a wall with --terrain "
                        "other=wall, or price them, as in '1-9=wall,other=free'",
                        (unsigned)tile_without_flips(tile), x, y);
        if (!is_covered[x] || (uint8_t)(cost - 1) > (uint8_t)(cells[x] - 1))
            cells[x] = (uint8_t)cost;
        is_covered[x] = true;
    }
    return true;
}

static bool stack_layers(const char *path, const GPtrArray *chosen, const terrain_table *terrain,
                         grid_map *map, fault *error) {
    const layer *first = chosen->pdata[0];
    if (!grid_map_new(path, first->width, first->height, map, error))
        return false;
    size_t count = (size_t)map->width * (size_t)map->height;
    g_autofree uint8_t *is_covered = g_try_malloc0(count);
    if (!is_covered)
        return fail(error, "%s: out of memory", path);
    layer_stack stack = {.terrain = terrain, .map = map, .is_covered = is_covered};
    for (int tile = 0; tile < SMALL_TILES; tile++)
        stack.small_costs[tile] = (uint16_t)terrain_cost(terrain, tile);
    for (guint i = 0; i < chosen->len; i++) {
        const layer *next = chosen->pdata[i];
        fault cause;
        if (!decode_layer(next, stack_row, &stack, &cause))
            return fail(error, "%s: layer '%s': %s", path, next->name, cause.message);
    }
    int listed = terrain_entry_cost(terrain, 0);
    uint8_t empty = listed == NO_COST ? 1 : (uint8_t)listed, *cells = map->cells;
    for (size_t i = 0; i < count; i++)
        cells[i] = is_covered[i] ? cells[i] : empty;
    return true;
}

bool read_layers(const source *file, file_format format, const char *names,
                 const terrain_table *terrain, grid_map *map, fault *error) {
    /* GLib ends the program when memory runs out, and the text is held twice, with room to grow. */
    size_t need = 4 * file->bytes.size;
    void *room = file->bytes.size < INT_MAX ? g_try_malloc(need) : NULL;
    if (!room)
        return fail_source_memory(file->path, need, error);
    g_free(room);
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(free_layer);
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    fault cause;
    return (format == FORMAT_LAYERS_XML ? list_xml_layers : list_json_layers)(file, all, error) &&
           (choose_layers(all, names, chosen, &cause) ||
            fail(error, "%s: %s", file->path, cause.message)) &&
           stack_layers(file->path, chosen, terrain, map, error);
}
