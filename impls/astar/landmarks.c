/* Places the landmarks in the component that stretches farthest, each far from the others.
 * Cells of other components keep rows of zeros, which bound nothing. */
#include "astar/landmarks.h"

#include "astar/neighbours.h"
#include "astar/open/bucket.h"

typedef struct {
    const layout *shape;
    neighbourhood around;
    landmark_row *table;
    uint64_t *distance; /* from the last flood that reached the cell, plus 1; else 0 */
    labels known;
    ring open;
    bool out_of_memory;
} survey;

/* Dijkstra's algorithm. Returns the greatest distance. */
FLATTEN static uint64_t flood(survey *v, uint32_t source) {
    search s = {.open = &v->open, .known = v->known};
    uint32_t cell;
    uint64_t g = 0;
    begin(&s, &bucket_list, source, 0, 2 * GR_DIAGONAL);
    while (close_best(&s, &bucket_list, &cell, &g)) {
        v->distance[cell] = g + 1;
        for (unsigned better = improved_neighbours(&s, &v->around, cell, g); better;) {
            unsigned d = take_direction(&better);
            uint32_t next = cell + (uint32_t)v->shape->offset[d];
            reach(&s, &bucket_list, next, g + price(&v->around, cell, next, d), 0, d);
        }
    }
    v->out_of_memory |= s.out_of_memory;
    v->known = s.known;
    return g;
}

/* Leaves distances in the component that stretches farthest, and in no other. */
static void flood_longest_component(survey *v) {
    uint64_t greatest = 0;
    uint32_t source = 0;
    for (uint32_t cell = 0; cell < v->shape->size; cell++) {
        uint64_t extent = v->around.masks[cell] && !v->distance[cell] ? flood(v, cell) : 0;
        if (extent > greatest) {
            greatest = extent;
            source = cell;
        }
    }
    memset(v->distance, 0, v->shape->size * sizeof *v->distance);
    if (source)
        flood(v, source);
}

static void fill_lane(survey *v, int lane, uint32_t landmark, pricing prices) {
    v->around.prices = prices;
    flood(v, landmark);
    int64_t sign = prices == CELL_LEFT ? -1 : 1;
    for (uint32_t cell = 0; cell < v->shape->size; cell++)
        if (v->distance[cell])
            v->table[cell].lane[lane] = sign * (int64_t)(v->distance[cell] - 1);
}

/* The cell farthest from its nearest landmark, or with none yet from the last flood's source. */
static uint32_t remotest_cell(const survey *v, int lanes_filled) {
    uint64_t greatest = 0;
    uint32_t remotest = 0;
    for (uint32_t cell = 0; cell < v->shape->size; cell++) {
        uint64_t nearest = v->distance[cell];
        for (int lane = 0; nearest > greatest && lane < lanes_filled; lane++) {
            uint64_t distance = (uint64_t)llabs(v->table[cell].lane[lane]);
            nearest = distance < nearest ? distance : nearest;
        }
        if (nearest > greatest) {
            greatest = nearest;
            remotest = cell;
        }
    }
    return remotest;
}

static void fill_table(survey *v) {
    pricing outward = v->around.prices;
    flood_longest_component(v);
    for (int lane = 0; lane < LANES;) {
        uint32_t landmark = remotest_cell(v, lane);
        if (!landmark)
            break;
        fill_lane(v, lane++, landmark, outward);
        if (outward != UNIFORM)
            fill_lane(v, lane++, landmark, CELL_LEFT);
    }
}

landmark_row *gr_place_landmarks(const layout *shape, const uint8_t *masks, const uint8_t *costs) {
    survey v = {.shape = shape,
                .around = {costs ? CELL_ENTERED : UNIFORM, shape->stride, masks, costs},
                .table = gr_new_pages(shape->size, sizeof *v.table),
                .distance = calloc(shape->size, sizeof *v.distance),
                .known = new_labels(shape->size)};
    v.out_of_memory = !v.table || !v.distance || !v.known.words;
    if (!v.out_of_memory)
        fill_table(&v);
    bucket_list.release(&v.open);
    gr_free_pages(v.known.words);
    free(v.distance);
    if (!v.out_of_memory)
        return v.table;
    gr_free_pages(v.table);
    return NULL;
}
