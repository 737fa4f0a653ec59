/* Places the landmarks in the component that stretches farthest, each far from the others.
 * Cells of other components keep rows of zeros, which bound nothing. */
#include "heuristics/landmark_table.h"

#include "astar/neighbours.h"
#include "grid/costs.h"
#include "grid/rect.h"
#include "open_lists/batches.h"

typedef struct {
    const layout *shape;
    neighbourhood around;
    uint64_t key_spread;
    landmark_row *table;
    node_table nodes; /* with the distances of the last flood */
    batches open;
} landmark_builder;

typedef struct {
    uint64_t distance;
    uint32_t cell;
} farthest;

/* Of cells that are equally far, the first in the layout counts. */
static inline void note_distance(farthest *best, uint64_t distance, uint32_t cell) {
    if (RARELY(distance >= best->distance) && (distance > best->distance || cell < best->cell))
        *best = (farthest){distance, cell};
}

/* Dijkstra's algorithm, in batches. A step costs about as much as a bucket is wide, or more, so
 * few cells are expanded twice. False when out of memory, after which the nodes are of no use. */
ALWAYS_INLINE bool flood_with(landmark_builder *b, uint32_t source, pricing prices) {
    const neighbourhood around = {prices, b->around.stride, b->around.masks, b->around.costs};
    reset_nodes(&b->nodes);
    search s = {.nodes = b->nodes};
    set_node(&s.nodes, source, 0, 0);
    clear_batches(&b->open, 0, GR_DIAGONAL, b->key_spread);
    route improved[BATCH * DIRECTIONS];
    batch_steps steps = {{0}};
    const route *batch = &(route){.cell = source};
    for (size_t count = 1; count > 0; count = take_batch(&b->open, UINT64_MAX, &batch)) {
        for (size_t i = 0; i < count; i++) {
            steps.sets[i] = (uint8_t)improved_neighbours(&s, &around, batch[i].cell, batch[i].g);
            note_expansion(&s.nodes, batch[i].g);
        }
        route *end = improved;
        for (size_t i = 0; i < count; i += 8, batch += 8)
            for (uint64_t set = eight_sets(&steps, i, count); set; set &= set - 1) {
                unsigned bit = (unsigned)__builtin_ctzll(set);
                route from = batch[bit / 8];
                uint32_t next = from.cell + (uint32_t)b->shape->offset[bit % 8];
                uint64_t g = from.g + price(&around, from.cell, next, bit % 8);
                *end = (route){.g = g, .cell = next};
                end += improve_node(&s.nodes, next, g, 0);
            }
        for (const route *r = improved; r < end; r++)
            if (!push_route(&b->open, r->g, *r))
                return false;
    }
    b->nodes = s.nodes;
    return true;
}

/* An instance for each, so that a uniform map pays nothing for terrain. */
FLATTEN static bool flood(landmark_builder *b, uint32_t source, pricing prices) {
    if (prices == UNIFORM)
        return flood_with(b, source, UNIFORM);
    if (prices == CELL_ENTERED)
        return flood_with(b, source, CELL_ENTERED);
    return flood_with(b, source, CELL_LEFT);
}

/* Leaves the distances of a flood of the component that stretches farthest, if there is one.
 * False when out of memory. */
static bool flood_longest_component(landmark_builder *b) {
    farthest longest = {0};
    uint32_t last = 0;
    for (uint32_t cell = 0; cell < b->shape->size; cell++)
        if (b->around.masks[cell] && !b->nodes.words[cell]) {
            if (!flood(b, last = cell, b->around.prices))
                return false;
            note_distance(&longest, b->nodes.highest_g, cell);
        }
    return longest.cell == last || flood(b, longest.cell, b->around.prices);
}

/* Copies the last flood to a column, unless that is -1. Returns the cell farthest from its nearest
 * landmark, or with none yet from that flood's source. */
static uint32_t fill_column(landmark_builder *b, int column, int64_t sign) {
    const node_table nodes = b->nodes;
    farthest remotest = {0};
    for (uint32_t cell = 0; cell < b->shape->size; cell++) {
        uint64_t nearest = g_at(&nodes, cell);
        if (nearest > LONGEST_PATH)
            continue;
        if (column >= 0)
            b->table[cell].column[column] = sign * (int64_t)nearest;
        for (int i = 0; nearest > remotest.distance && i < column; i++) {
            uint64_t distance = (uint64_t)llabs(b->table[cell].column[i]);
            nearest = distance < nearest ? distance : nearest;
        }
        note_distance(&remotest, nearest, cell);
    }
    return remotest.cell;
}

/* False when out of memory. */
static bool fill_table(landmark_builder *b) {
    if (!flood_longest_component(b))
        return false;
    uint32_t landmark = fill_column(b, -1, 1); /* 0 if no step is possible anywhere */
    for (int column = 0; landmark && column < LANDMARK_COLUMNS;) {
        uint32_t source = landmark;
        if (!flood(b, source, b->around.prices))
            return false;
        landmark = fill_column(b, column++, 1);
        if (b->around.prices == UNIFORM)
            continue;
        if (!flood(b, source, CELL_LEFT))
            return false;
        landmark = fill_column(b, column++, -1);
    }
    return true;
}

bool gr_place_landmarks(const gr_grid *grid, const layout *shape, landmark_table *table) {
    *table = (landmark_table){.rows = gr_new_pages(shape->size, sizeof *table->rows),
                              .placed_on = gr_padded_cells(grid, shape)};
    uint8_t *masks = gr_neighbour_masks(grid, shape);
    uint8_t dearest = costs_of(grid).dearest;
    landmark_builder b = {
        .shape = shape,
        .around = {dearest > 1 ? CELL_ENTERED : UNIFORM, shape->stride, masks, table->placed_on},
        .key_spread = GR_DIAGONAL * dearest,
        .table = table->rows,
        .nodes = new_node_table(shape->size)};
    bool ok = table->rows && table->placed_on && masks && b.nodes.words && fill_table(&b);
    release_batches(&b.open);
    gr_free_pages(b.nodes.words);
    free(masks);
    if (!ok)
        gr_free_landmarks(table);
    return ok;
}

void gr_free_landmarks(landmark_table *table) {
    gr_free_pages(table->rows);
    free(table->placed_on);
    *table = (landmark_table){0};
}

bool gr_landmarks_hold(const gr_grid *grid, const layout *shape, const landmark_table *table,
                       gr_rect changed) {
    if (!table->rows)
        return true;
    for (int32_t y = changed.y; y < changed.y + changed.height; y++)
        for (int32_t x = changed.x; x < changed.x + changed.width; x++) {
            uint8_t then = table->placed_on[cell_at(shape, (gr_point){(int16_t)x, (int16_t)y})];
            uint8_t now = cost_at(grid, x, y);
            if (now && (!then || now < then))
                return false;
        }
    return true;
}
