/* Chooses among a file's layers, and stacks the chosen ones into a map. */
#include "formats/layers.h"

#include "formats/readers.h"
#include "formats/tile_pricer.h"

#include <math.h>
#include <string.h>

/* How much of a message a list of names may take. */
enum { NAMES_IN_REFUSAL = 700, NAMES_IN_SUMMARY = 150 };

/* For g_free. */
static char *list_names(const GPtrArray *layers, size_t room) {
    GString *names = g_string_new(NULL);
    guint i = 0;
    for (; i < layers->len && names->len < room; i++)
        g_string_append_printf(names, "%s'%s'", i ? ", " : "", ((layer *)layers->pdata[i])->name);
    if (i < layers->len)
        g_string_append_printf(names, " and %u more", layers->len - i);
    return g_string_free(names, FALSE);
}

static bool fail_listing(const GPtrArray *layers, const char *why, fault *cause) {
    g_autofree char *names = list_names(layers, NAMES_IN_REFUSAL);
    return fail(cause, "%s; choose with --layer from %s", why, names);
}

/* By its whole name, its own, or that of a group or level that holds it. */
static bool is_named(const layer *self, const char *name) {
    g_autofree char *whole = g_strconcat("/", self->name, "/", NULL);
    g_autofree char *part = g_strconcat("/", name, "/", NULL);
    return strstr(whole, part);
}

/* Chooses the grids of this name, or of any if it is NULL. Layers of the other kinds are often
 * only markers or pictures, so they are chosen only if there is no such grid. False if none is. */
static bool choose_named(const GPtrArray *all, const char *name, GPtrArray *chosen) {
    bool is_found = false;
    for (int wants_grid = 1; wants_grid >= 0 && !is_found; wants_grid--)
        for (guint i = 0; i < all->len; i++) {
            layer *next = all->pdata[i];
            if ((next->kind == LAYER_GRID) != wants_grid || (name && !is_named(next, name)))
                continue;
            if (!next->is_chosen)
                g_ptr_array_add(chosen, next);
            is_found = next->is_chosen = true;
        }
    return is_found;
}

/* LAYER/NAME takes only the objects with that name or class, as a new layer. */
static bool choose_part(GPtrArray *all, const char *name, GPtrArray *chosen) {
    const char *slash = strrchr(name, '/');
    g_autofree char *holder = slash ? g_strndup(name, (size_t)(slash - name)) : NULL;
    guint before = all->len;
    for (guint i = 0; holder && i < before; i++) {
        layer *whole = all->pdata[i];
        if (whole->kind != LAYER_OBJECTS || whole->only || !is_named(whole, holder))
            continue;
        layer *part = g_memdup2(whole, sizeof *whole);
        part->name = g_strconcat(whole->name, slash, NULL);
        part->only = strrchr(part->name, '/') + 1;
        part->is_chosen = whole->has_chosen_part = true;
        g_ptr_array_add(all, part);
        g_ptr_array_add(chosen, part);
    }
    return all->len > before;
}

static bool choose_layers(GPtrArray *all, const char *names, GPtrArray *chosen, fault *cause) {
    if (all->len == 0)
        return fail(cause, "the map has no layer of tiles, objects or IntGrid values");
    if (!names || !*names) {
        choose_named(all, NULL, chosen);
        return chosen->len == 1 || fail_listing(all, "the map has several layers", cause);
    }
    g_auto(GStrv) wanted = g_strsplit(names, ",", -1);
    for (char **name = wanted; *name; name++) {
        g_autofree char *why = g_strdup_printf("there is no layer '%s'", g_strstrip(*name));
        if (!choose_named(all, *name, chosen) && !choose_part(all, *name, chosen))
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

/* For the summary, and for g_free. Layers of other levels are not worth naming. */
static char *describe_choice(const GPtrArray *all, const GPtrArray *chosen, const char *left_out) {
    g_autoptr(GPtrArray) rest = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++) {
        layer *next = all->pdata[i];
        if (!next->is_chosen && !next->has_chosen_part &&
            next->level == ((layer *)chosen->pdata[0])->level)
            g_ptr_array_add(rest, next);
    }
    g_autofree char *used = list_names(chosen, NAMES_IN_SUMMARY);
    g_autofree char *unused = list_names(rest, NAMES_IN_SUMMARY);
    GString *how = g_string_new(NULL);
    g_string_printf(how, "from the layer%s %s", chosen->len > 1 ? "s" : "", used);
    if (*left_out)
        g_string_append_printf(how, " without %s", left_out);
    if (*unused)
        g_string_append_printf(how, " (not used: %s)", unused);
    return g_string_free(how, FALSE);
}

typedef struct {
    tile_pricer *pricer;
    grid_map *map;
    uint8_t *is_covered; /* by cell: some layer has a tile there */
} layer_stack;

/* The dearest tile wins, and a wall is the dearest: one less than its 0 wraps to 255. */
static inline void stack_tile(tile_pricer *pricer, int64_t tile, uint8_t *cell,
                              uint8_t *is_covered) {
    uint8_t cost = price_tile(pricer, tile, 1);
    if (!*is_covered || (uint8_t)(cost - 1) > (uint8_t)(*cell - 1))
        *cell = cost;
    *is_covered = true;
}

/* Each number but 0 stands for the tile `base` + number. */
static void stack_row(const layer_stack *stack, int32_t y, const uint32_t *tiles, int64_t base) {
    size_t width = (size_t)stack->map->width;
    uint8_t *cells = stack->map->cells + y * width, *is_covered = stack->is_covered + y * width;
    tile_pricer *pricer = stack->pricer;
    for (size_t x = 0; x < width; x++)
        if (tiles[x] != 0)
            stack_tile(pricer, base + tiles[x], &cells[x], &is_covered[x]);
}

static void stack_grid_row(void *stack, int32_t y, const uint32_t *tiles) {
    stack_row(stack, y, tiles, 0);
}

static void stack_object_row(void *stack, int32_t y, const uint32_t *tiles) {
    stack_row(stack, y, tiles, TILE_LETTER('#') - 1);
}

/* An auto-layer's rules may shift a tile, even off the map, so it counts where its centre is. */
static bool stack_placed(const layer_stack *stack, const layer *from, fault *cause) {
    double cell_size = real_at(from->node, "__gridSize");
    if (!(cell_size >= 1) || !json_is_array(from->items))
        return fail(cause, "it has no __gridSize, or no list of tiles");
    for (size_t i = 0; i < json_array_size(from->items); i++) {
        double left = 0, top = 0;
        json_int_t tile = 0;
        if (json_unpack(json_array_get(from->items, i), "{s:[FF],s:I}", "px", &left, &top, "t",
                        &tile) != 0 ||
            tile < 0 || tile > INT32_MAX)
            return fail(cause, "tile number %zu in its list has no valid px and t", i + 1);
        double x = floor(left / cell_size + 0.5), y = floor(top / cell_size + 0.5);
        if (x < 0 || x >= stack->map->width || y < 0 || y >= stack->map->height)
            continue;
        size_t cell = (size_t)(y * stack->map->width + x);
        stack_tile(stack->pricer, tile, &stack->map->cells[cell], &stack->is_covered[cell]);
    }
    return true;
}

static bool stack_tile_layers(layer_stack *stack, const document *file, const GPtrArray *chosen,
                              fault *error) {
    for (guint i = 0; i < chosen->len; i++) {
        const layer *next = chosen->pdata[i];
        fault cause;
        if ((next->kind == LAYER_GRID &&
             !decode_layer(file, next, stack_grid_row, stack, &cause)) ||
            (next->kind == LAYER_PLACED && !stack_placed(stack, next, &cause)))
            return fail(error, "layer '%s': %s", next->name, cause.message);
    }
    return true;
}

static void fill_uncovered(const layer_stack *stack, int64_t tile) {
    size_t count = (size_t)stack->map->width * (size_t)stack->map->height;
    uint32_t filled = 0;
    uint8_t cost = price_tile(stack->pricer, tile, 0), *cells = stack->map->cells;
    const uint8_t *is_covered = stack->is_covered;
    for (size_t i = 0; i < count; i++) {
        cells[i] = is_covered[i] ? cells[i] : cost;
        filled += !is_covered[i];
    }
    price_tile(stack->pricer, tile, filled);
}

/* Among LDtk's placed tiles 0 is a real one, so there an empty cell is a space. */
static bool has_tile_zero(const GPtrArray *chosen) {
    for (guint i = 0; i < chosen->len; i++)
        if (((const layer *)chosen->pdata[i])->kind == LAYER_PLACED)
            return true;
    return false;
}

static bool stack_layers(const char *path, const document *file, const GPtrArray *all,
                         const GPtrArray *chosen, terrain_table *terrain, grid_map *map,
                         fault *cause) {
    uint8_t *is_covered = g_try_malloc0((size_t)map->width * (size_t)map->height);
    if (!is_covered)
        return fail(cause, "out of memory");
    bool is_empty_space = has_tile_zero(chosen);
    terrain_add_letters(terrain, is_empty_space ? " " : "0", 1);
    terrain_add_letters(terrain, "#", 0);
    g_auto(tile_pricer) pricer = pricer_new(terrain);
    layer_stack stack = {&pricer, map, is_covered};
    g_autoptr(GString) left_out = g_string_new(NULL);
    bool ok = stack_tile_layers(&stack, file, chosen, cause) &&
              decode_objects(path, file->root, chosen, stack_object_row, &stack, left_out, cause);
    if (ok)
        fill_uncovered(&stack, is_empty_space ? TILE_BLANK : 0);
    g_free(is_covered);
    g_autofree char *how = describe_choice(all, chosen, left_out->str);
    fault unpriced;
    return ok && (pricer_finish(&pricer, map, how, &unpriced) ||
                  fail(cause, "reading %s: %s", how, unpriced.message));
}

bool read_layers(const source *file, const char *names, terrain_table *terrain, grid_map *map,
                 fault *error) {
    g_auto(document) tree = {0};
    g_autoptr(GPtrArray) all = layer_list_new();
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    fault cause;
    if (!layer_document_read(&tree, file, "map", error))
        return false;
    if (!list_layers(tree.root, all, &cause) || !choose_layers(all, names, chosen, &cause))
        return fail(error, "%s: %s", file->path, cause.message);
    const layer *first = chosen->pdata[0];
    return grid_map_new(file->path, first->width, first->height, map, error) &&
           (stack_layers(file->path, &tree, all, chosen, terrain, map, &cause) ||
            fail(error, "%s: %s", file->path, cause.message));
}
