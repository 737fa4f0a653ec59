/* One flood surveys the largest region and finds how long its paths get. Lengths are spaced evenly
 * up to that, and split into batches. Each batch floods from a random source of its own and takes
 * a random goal at each length, so the true costs come free. Small maps afford a batch a query. */
#include "generate/queries.h"

#include "base/rng.h"
#include "check/exact.h"
#include "check/regions.h"

#include <stdlib.h>

enum { FLOOD_BUDGET_CELLS = 1 << 23, MIN_BATCHES = 3, SOURCE_TRIES = 1000 };

typedef struct {
    const gr_grid *grid;
    rng random;
    exact_search *search;
    gr_point origin;  /* of the survey: the largest region's first cell */
    uint32_t area;    /* of that region */
    uint64_t longest; /* from the origin */
} generator;

/* Deals out the cells of a zone in order: one at random from each of `count` equal shares. */
typedef struct {
    const uint8_t *zones;
    zone kind;
    uint64_t size, count;
    uint64_t dealt, passed;
    int32_t index;
} dealer;

static gr_point point_at(const gr_grid *grid, int32_t index) {
    return (gr_point){(int16_t)(index % grid->width), (int16_t)(index / grid->width)};
}

static gr_point deal_cell(generator *maker, dealer *from) {
    uint64_t jitter = rng_below(&maker->random, (uint32_t)from->size);
    uint64_t rank = (from->dealt++ * from->size + jitter) / from->count;
    while (from->zones[from->index] != from->kind || from->passed < rank)
        from->passed += from->zones[from->index++] == from->kind;
    return point_at(maker->grid, from->index);
}

/* Returns how many it made: all, or none if every cell can be reached. */
static size_t make_unreachable(generator *maker, const uint8_t *zones, const uint32_t *sizes,
                               query *queries, size_t count) {
    zone beyond = sizes[ZONE_CUT_OFF] > 0 ? ZONE_CUT_OFF : ZONE_WALL;
    if (sizes[beyond] == 0)
        return 0;
    dealer starts = {.zones = zones, .kind = ZONE_LARGEST, .size = maker->area, .count = count};
    dealer goals = {.zones = zones, .kind = beyond, .size = sizes[beyond], .count = count};
    for (size_t i = 0; i < count; i++) {
        queries[i] = (query){.start = deal_cell(maker, &starts), .shortest = COST_NO_PATH};
        query *other = &queries[rng_below(&maker->random, (uint32_t)i + 1)]; /* a shuffle */
        queries[i].goal = other->goal;
        other->goal = deal_cell(maker, &goals);
    }
    return count;
}

/* Finds the largest region, and puts the queries with no path at the end. */
static gr_status explore_regions(generator *maker, const query_recipe *recipe, query *queries,
                                 size_t *unreachable) {
    const gr_grid *grid = maker->grid;
    regions *all = regions_new(grid);
    uint8_t *zones = calloc((size_t)grid->width, (size_t)grid->height);
    gr_status status = GR_NO_MEMORY;
    uint32_t sizes[ZONE_COUNT];
    if (all && zones) {
        regions_paint(all, zones, sizes);
        maker->area = sizes[ZONE_LARGEST];
        status = maker->area > 0 ? GR_OK : GR_NO_PATH;
    }
    if (status == GR_OK) {
        int32_t first = 0;
        while (zones[first] != ZONE_LARGEST)
            first++;
        maker->origin = point_at(grid, first);
        size_t wanted = (size_t)((double)recipe->count * recipe->unreachable + 0.5);
        *unreachable =
            make_unreachable(maker, zones, sizes, queries + recipe->count - wanted, wanted);
    }
    free(zones);
    regions_free(all);
    return status;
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

/* A cell that is `length` or more from one of the survey's two ends, so a path that long exists. */
static gr_point pick_source(generator *maker, uint64_t length) {
    uint32_t cells = (uint32_t)(maker->grid->width * maker->grid->height);
    for (int i = 0; i < SOURCE_TRIES; i++) {
        gr_point cell = point_at(maker->grid, (int32_t)rng_below(&maker->random, cells));
        uint64_t cost = exact_flooded_cost(maker->search, cell);
        if (cost != COST_NO_PATH && (cost >= length || cost + length <= maker->longest))
            return cell;
    }
    return maker->origin;
}

static bool make_reachable(generator *maker, query *queries, size_t count) {
    query survey = {.shortest = COST_NO_PATH};
    if (!flood_batch(maker, maker->origin, &survey, 1))
        return false;
    maker->longest = survey.shortest;
    for (size_t i = 0; i < count; i++)
        queries[i] = (query){.shortest = maker->longest / (2 * count) * (2 * i + 1)};

    uint64_t batches = FLOOD_BUDGET_CELLS / maker->area;
    batches = batches < MIN_BATCHES ? MIN_BATCHES : batches;
    batches = batches < count ? batches : count;
    for (uint64_t b = 0; b < batches; b++) { /* while the survey's costs are still there */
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

static uint64_t packed_ends(const query *q) {
    return (uint64_t)q->start.y << 48 | (uint64_t)q->start.x << 32 | (uint64_t)q->goal.y << 16 |
           (uint64_t)q->goal.x;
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
    gr_status status = explore_regions(&maker, recipe, queries, &unreachable);
    if (status == GR_NO_PATH)
        return fail(error, "the map has no free cell");
    size_t reachable = recipe->count - unreachable;
    maker.search = status == GR_OK ? exact_new(grid) : NULL;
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
