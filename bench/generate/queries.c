/* One flood of the largest region finds how long its paths get. Lengths are spaced evenly
 * up to that, and split into batches. Each batch floods from a random source of its own and takes
 * a random goal at each length, so the true costs come free. Small maps afford a batch a query. */
#include "generate/queries.h"

#include "check/shortest.h"
#include "generate/zones.h"

#include <stdlib.h>

enum { FLOOD_BUDGET_CELLS = 1 << 23, MIN_BATCHES = 3, SOURCE_TRIES = 1000 };

typedef struct {
    const gr_grid *grid;
    rng random;
    exact_search *search;
    gr_point origin;  /* of the first flood: the largest region's first cell */
    uint32_t area;    /* of that region */
    uint64_t longest; /* from the origin */
} generator;

/* A random cell from the ith of `count` equal shares of a zone. */
static gr_point cell_in_share(generator *maker, const zone_map *zones, zone kind, uint64_t i,
                              uint64_t count) {
    uint64_t jitter = rng_below(&maker->random, zones->sizes[kind]);
    return zone_cell(zones, kind, (uint32_t)((i * zones->sizes[kind] + jitter) / count));
}

/* Returns how many it made: all, or none if every cell can be reached. */
static size_t make_unreachable(generator *maker, const zone_map *zones, query *queries,
                               size_t count) {
    zone beyond = unreachable_zone(zones);
    if (zones->sizes[beyond] == 0)
        return 0;
    for (size_t i = 0; i < count; i++) {
        queries[i] = (query){.start = cell_in_share(maker, zones, ZONE_LARGEST, i, count),
                             .shortest = COST_NO_PATH};
        query *other = &queries[rng_below(&maker->random, (uint32_t)i + 1)]; /* a shuffle */
        queries[i].goal = other->goal;
        other->goal = cell_in_share(maker, zones, beyond, i, count);
    }
    return count;
}

/* Finds the largest region, and puts the queries with no path at the end. */
static bool explore_regions(generator *maker, const query_recipe *recipe, query *queries,
                            size_t *unreachable, fault *error) {
    zone_map zones;
    bool is_found = zones_find(maker->grid, &zones, error);
    if (is_found) {
        maker->area = zones.sizes[ZONE_LARGEST];
        maker->origin = zone_cell(&zones, ZONE_LARGEST, 0);
        size_t wanted = (size_t)((double)recipe->count * recipe->unreachable + 0.5);
        *unreachable = make_unreachable(maker, &zones, queries + recipe->count - wanted, wanted);
    }
    zones_free(&zones);
    return is_found;
}

static void take_goal(generator *maker, gr_path ring, query *made) {
    made->goal = ring.points[rng_below(&maker->random, (uint32_t)ring.count)];
    made->shortest = exact_flooded_cost(maker->search, made->goal);
}

/* Each query comes with its wanted length in `shortest`, ascending. A length that the flood does
 * not reach gets the farthest cell. */
static bool flood_batch(generator *maker, gr_point source, query *batch, size_t count) {
    query farthest = {.start = source, .goal = source};
    size_t done = 0;
    gr_path ring;
    gr_status status = GR_OK;
    exact_begin_flood(maker->search, source);
    while (done < count && (status = exact_next_ring(maker->search, &ring)) == GR_OK) {
        take_goal(maker, ring, &farthest);
        for (; done < count && batch[done].shortest <= farthest.shortest; done++) {
            batch[done].start = source;
            take_goal(maker, ring, &batch[done]);
        }
    }
    for (; done < count; done++)
        batch[done] = farthest;
    return status != GR_NO_MEMORY;
}

/* A cell that is `length` or more from an end of the first flood, so a path that long exists. */
static gr_point pick_source(generator *maker, uint64_t length) {
    uint32_t cells = (uint32_t)(maker->grid->width * maker->grid->height);
    for (int i = 0; i < SOURCE_TRIES; i++) {
        int32_t index = (int32_t)rng_below(&maker->random, cells), width = maker->grid->width;
        gr_point cell = {(int16_t)(index % width), (int16_t)(index / width)};
        uint64_t cost = exact_flooded_cost(maker->search, cell);
        if (cost != COST_NO_PATH && (cost >= length || cost + length <= maker->longest))
            return cell;
    }
    return maker->origin;
}

static bool make_reachable(generator *maker, query *queries, size_t count) {
    query farthest = {.shortest = COST_NO_PATH};
    if (!flood_batch(maker, maker->origin, &farthest, 1))
        return false;
    maker->longest = farthest.shortest;
    for (size_t i = 0; i < count; i++)
        queries[i] = (query){.shortest = maker->longest / (2 * count) * (2 * i + 1)};

    uint64_t batches = FLOOD_BUDGET_CELLS / maker->area;
    batches = batches < MIN_BATCHES ? MIN_BATCHES : batches;
    batches = batches < count ? batches : count;
    for (uint64_t b = 0; b < batches; b++) { /* while the first flood's costs are still there */
        uint64_t length = queries[(b + 1) * count / batches - 1].shortest;
        queries[b * count / batches].start = pick_source(maker, length);
    }
    for (uint64_t b = 0; b < batches; b++) {
        query *first = &queries[b * count / batches], *end = &queries[(b + 1) * count / batches];
        if (!flood_batch(maker, first->start, first, (size_t)(end - first)))
            return false;
    }
    return true;
}

/* Without terrain a path costs the same both ways, so a batch need not share its start. */
static void reverse_some(generator *maker, query *queries, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (rng_below(&maker->random, 2)) {
            gr_point start = queries[i].start;
            queries[i].start = queries[i].goal;
            queries[i].goal = start;
        }
}

/* A total order, so that every platform's qsort gives the same result. */
static int by_shortest(const void *left, const void *right) {
    const query *a = left, *b = right;
    if (a->shortest != b->shortest)
        return a->shortest < b->shortest ? -1 : 1;
    return (packed_ends(a) > packed_ends(b)) - (packed_ends(a) < packed_ends(b));
}

bool generate_queries(const gr_grid *grid, const query_recipe *recipe, query *queries,
                      fault *error) {
    if (!(recipe->unreachable >= 0 && recipe->unreachable <= 1))
        return fail(error, "the fraction of unreachable goals must be from 0 to 1");
    if (recipe->count == 0)
        return true;
    /* Inverted, so that a map and its queries from one seed do not share their numbers. */
    generator maker = {.grid = grid, .random = {~recipe->seed}};
    size_t unreachable = 0;
    if (!explore_regions(&maker, recipe, queries, &unreachable, error))
        return false;
    size_t reachable = recipe->count - unreachable;
    maker.search = exact_new(grid);
    bool made = maker.search && make_reachable(&maker, queries, reachable);
    exact_free(maker.search);
    if (!made)
        return exact_out_of_memory(grid, error);
    if (!gr_has_terrain(grid))
        reverse_some(&maker, queries, reachable);
    qsort(queries, recipe->count, sizeof *queries, by_shortest);
    for (size_t i = 0; i < recipe->count; i++)
        queries[i].row = (uint32_t)i + 1;
    return true;
}
