/* Places the landmarks in the component that stretches farthest, each far from the others.
 * Cells of other components keep rows of zeros, which bound nothing. */
#include "search/landmarks.h"

#include "astar/loop.h"
#include "grid/rect.h"
#include "search/open/bucket.h"

typedef struct {
    const layout *shape;
    neighbourhood around;
    landmark_row *table;
    uint64_t *distance; /* from the last flood that reached the cell, plus 1; else 0 */
    node_table nodes;
    ring open;
    bool out_of_memory;
} landmark_builder;

/* Dijkstra's algorithm. Returns the greatest distance. */
ALWAYS_INLINE uint64_t flood_with(landmark_builder *b, uint32_t source, pricing prices) {
    search s = {.open = &b->open, .nodes = b->nodes};
    astar_query q = {.shape = b->shape,
                     .around = {prices, b->around.stride, b->around.masks, b->around.costs},
                     .kind = H_zero,
                     .estimates = &(estimator){0},
                     .goal_cell = NO_GOAL,
                     .distances = b->distance};
    begin_search(&s, &bucket_list, source, 0, 2 * GR_DIAGONAL);
    astar_loop(&s, &bucket_list, &q);
    b->out_of_memory |= s.out_of_memory;
    b->nodes = s.nodes;
    return s.nodes.highest_g;
}

/* Two instances, so that a uniform map pays nothing for terrain. */
FLATTEN static uint64_t flood(landmark_builder *b, uint32_t source) {
    return b->around.prices == UNIFORM ? flood_with(b, source, UNIFORM)
                                       : flood_with(b, source, b->around.prices);
}

/* Leaves distances in the component that stretches farthest, and in no other. */
static void flood_longest_component(landmark_builder *b) {
    uint64_t greatest = 0;
    uint32_t source = 0;
    for (uint32_t cell = 0; cell < b->shape->size; cell++) {
        uint64_t extent = b->around.masks[cell] && !b->distance[cell] ? flood(b, cell) : 0;
        if (extent > greatest) {
            greatest = extent;
            source = cell;
        }
    }
    memset(b->distance, 0, b->shape->size * sizeof *b->distance);
    if (source)
        flood(b, source);
}

static void fill_column(landmark_builder *b, int column, uint32_t landmark, pricing prices) {
    b->around.prices = prices;
    flood(b, landmark);
    int64_t sign = prices == CELL_LEFT ? -1 : 1;
    for (uint32_t cell = 0; cell < b->shape->size; cell++)
        if (b->distance[cell])
            b->table[cell].column[column] = sign * (int64_t)(b->distance[cell] - 1);
}

/* The cell farthest from its nearest landmark, or with none yet from the last flood's source. */
static uint32_t remotest_cell(const landmark_builder *b, int columns_filled) {
    uint64_t greatest = 0;
    uint32_t remotest = 0;
    for (uint32_t cell = 0; cell < b->shape->size; cell++) {
        uint64_t nearest = b->distance[cell];
        for (int column = 0; nearest > greatest && column < columns_filled; column++) {
            uint64_t distance = (uint64_t)llabs(b->table[cell].column[column]);
            nearest = distance < nearest ? distance : nearest;
        }
        if (nearest > greatest) {
            greatest = nearest;
            remotest = cell;
        }
    }
    return remotest;
}

static void fill_table(landmark_builder *b) {
    pricing outward = b->around.prices;
    flood_longest_component(b);
    for (int column = 0; column < LANDMARK_COLUMNS;) {
        uint32_t landmark = remotest_cell(b, column);
        if (!landmark)
            break;
        fill_column(b, column++, landmark, outward);
        if (outward != UNIFORM)
            fill_column(b, column++, landmark, CELL_LEFT);
    }
}

bool gr_place_landmarks(const gr_grid *grid, const layout *shape, landmark_table *table) {
    *table = (landmark_table){.rows = gr_new_pages(shape->size, sizeof *table->rows),
                              .placed_on = gr_padded_cells(grid, shape)};
    uint8_t *masks = gr_neighbour_masks(grid, shape);
    pricing prices = gr_has_terrain(grid) ? CELL_ENTERED : UNIFORM;
    landmark_builder b = {.shape = shape,
                          .around = {prices, shape->stride, masks, table->placed_on},
                          .table = table->rows,
                          .distance = calloc(shape->size, sizeof *b.distance),
                          .nodes = new_node_table(shape->size)};
    b.out_of_memory = !table->rows || !table->placed_on || !masks || !b.distance || !b.nodes.words;
    if (!b.out_of_memory)
        fill_table(&b);
    bucket_list.release(&b.open);
    gr_free_pages(b.nodes.words);
    free(b.distance);
    free(masks);
    if (b.out_of_memory)
        gr_free_landmarks(table);
    return !b.out_of_memory;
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
