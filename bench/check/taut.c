/* A shortest path turns only at the convex corners of walls, and only towards the wall. So this is
 * A* over those corners, and an expansion looks only between straight on and the wall.
 *
 * It looks row by row. A ray crosses a row within one span of free cells, and then enters a span
 * that shares an edge with that one, which is what keeps it out of double corners. The convex
 * corners are the ends of those shared edges. Rays are exact fractions; only lengths are rounded.
 */
#include "check/taut.h"

#include "check/queue.h"
#include "check/rules.h"
#include "check/spans.h"

#include <string.h>

/* A ray that moves `across` columns in so many `rows`. With no rows it is horizontal. */
typedef struct {
    int64_t across, rows;
} slope;

static const slope WEST = {-1, 0}, EAST = {1, 0}, VERTICAL = {0, 1};

/* The rays from `left` to `right`, both included, that cross a span `rows` rows from the origin. */
typedef struct {
    slope left, right;
    int begin, end, rows;
} cone;

struct taut_search {
    gr_grid grid;
    regions *regions;
    double *lengths;    /* from the start, for each corner; 0 if it has not been reached */
    gr_point *previous; /* for each corner */
    uint32_t *reached;
    size_t reached_count, reached_capacity;
    cone *cones; /* those still to follow */
    size_t cone_count, cone_capacity;
    uint64_t cones_followed;
    queue open;
    gr_point start, goal, origin; /* the origin is the corner being expanded */
    gr_point *points;             /* the last path */
};

taut_search *taut_new(const gr_grid *grid) {
    taut_search *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    size_t count = (size_t)grid->width * (size_t)grid->height;
    search->grid = *grid;
    search->grid.moves = GR_MOVES_8; /* it joins the same cells as any-angle paths do */
    search->regions = regions_new(&search->grid);
    search->lengths = calloc(count, sizeof *search->lengths);
    search->previous = calloc(count, sizeof *search->previous);
    if (search->regions && search->lengths && search->previous)
        return search;
    taut_free(search);
    return NULL;
}

void taut_free(taut_search *search) {
    if (!search)
        return;
    regions_free(search->regions);
    free(search->lengths);
    free(search->previous);
    free(search->reached);
    free(search->cones);
    free(search->points);
    queue_free(&search->open);
    free(search);
}

/* No convex corner lies on the map's edge, so each is the top left of a cell. */
static uint32_t index_of(const taut_search *search, gr_point corner) {
    return (uint32_t)(corner.y * search->grid.width + corner.x);
}

static gr_point previous_of(const taut_search *search, gr_point corner) {
    return search->previous[index_of(search, corner)];
}

static double distance(gr_point a, gr_point b) {
    int across = a.x - b.x, down = a.y - b.y;
    return sqrt(across * across + down * down);
}

static bool remember(taut_search *search, uint32_t index) {
    if (search->reached_count == search->reached_capacity) {
        uint32_t *reached = grow(search->reached, &search->reached_capacity, sizeof index);
        search->open.out_of_memory |= !reached;
        if (!reached)
            return false;
        search->reached = reached;
    }
    search->reached[search->reached_count++] = index;
    return true;
}

/* The origin sees this corner. */
static void reach(taut_search *search, int x, int y) {
    gr_point corner = {(int16_t)x, (int16_t)y};
    uint32_t index = index_of(search, corner), from = index_of(search, search->origin);
    double length = search->lengths[from] + distance(search->origin, corner);
    double known = search->lengths[index];
    if (same_point(corner, search->start) ||
        (known > 0 ? known <= length : !remember(search, index)))
        return;
    search->lengths[index] = length;
    search->previous[index] = search->origin;
    /* Positive doubles are ordered as their bits are. Rounding may put one just below the last. */
    double total = length + distance(corner, search->goal);
    uint64_t key = 0;
    memcpy(&key, &total, sizeof key);
    key = key > search->open.lowest ? key : search->open.lowest;
    queue_push(&search->open, (queue_entry){key, corner, from});
}

static bool is_left_of(slope a, slope b) {
    return a.across * b.rows < b.across * a.rows;
}

/* Keeps the rays that lie within the span at so many rows from the origin. */
static void narrow(cone *rays, int rows) {
    slope left = {rays->begin, rows}, right = {rays->end, rows};
    rays->left = is_left_of(rays->left, left) ? left : rays->left;
    rays->right = is_left_of(right, rays->right) ? right : rays->right;
}

/* Adds the rays that cross the whole of the next row within this span. */
static void enter_span(taut_search *search, cone rays, span next) {
    rays.begin = next.begin - search->origin.x;
    rays.end = next.end - search->origin.x;
    narrow(&rays, rays.rows);
    narrow(&rays, ++rays.rows);
    if (is_left_of(rays.right, rays.left))
        return;
    if (search->cone_count == search->cone_capacity) {
        cone *cones = grow(search->cones, &search->cone_capacity, sizeof rays);
        search->open.out_of_memory |= !cones;
        if (!cones)
            return;
        search->cones = cones;
    }
    search->cones[search->cone_count++] = rays;
}

static void reach_if_seen(taut_search *search, const cone *rays, int x, int y) {
    slope ray = {x - search->origin.x, rays->rows};
    if (!is_left_of(ray, rays->left) && !is_left_of(rays->right, ray))
        reach(search, x, y);
}

/* How far a ray that is not horizontal moves in so many rows, to within a column. */
static int columns_of(slope ray, int rows) {
    return (int)(ray.across * rows / ray.rows);
}

/* Reaches the corners on the far side of a cone's span, and enters the spans beyond. */
static void follow(taut_search *search, cone rays, int down) {
    const regions *all = search->regions;
    gr_point goal = search->goal;
    int y = search->origin.y + down * rays.rows, row = y - (down < 0);
    int begin = search->origin.x + rays.begin, end = search->origin.x + rays.end;
    if (y == goal.y && (down < 0 || !is_double_corner(&search->grid, goal.x, y)))
        reach_if_seen(search, &rays, goal.x, y);
    if (row < 0 || row >= all->height)
        return;
    /* A thin cone in a long span meets few of the spans beyond. */
    int first = search->origin.x + columns_of(rays.left, rays.rows) - 1;
    int last = search->origin.x + columns_of(rays.right, rays.rows) + 1;
    last = last < end ? last : end - 1;
    search->cones_followed++;
    for (int32_t i = span_near(all, first, row);
         i < all->first_span[row + 1] && all->spans[i].begin <= last; i++) {
        span next = all->spans[i];
        if (next.end <= begin)
            continue;
        if (next.begin != begin)
            reach_if_seen(search, &rays, next.begin > begin ? next.begin : begin, y);
        if (next.end != end)
            reach_if_seen(search, &rays, next.end < end ? next.end : end, y);
        enter_span(search, rays, next);
    }
}

/* Looks down (1) or up (-1), between two rays. */
static void look_between(taut_search *search, slope left, slope right, int down) {
    int x = search->origin.x, row = search->origin.y - (down < 0);
    if (!cell_at(&search->grid, x, row) && !cell_at(&search->grid, x - 1, row))
        return;
    enter_span(search, (cone){.left = left, .right = right},
               search->regions->spans[span_near(search->regions, x, row)]);
    while (search->cone_count > 0)
        follow(search, search->cones[--search->cone_count], down);
}

static int walls_around(const gr_grid *grid, int x, int y) {
    return !cell_at(grid, x, y) + !cell_at(grid, x - 1, y) + !cell_at(grid, x, y - 1) +
           !cell_at(grid, x - 1, y - 1);
}

/* Looks east (1) or west (-1), along the line between two rows. */
static void look_along(taut_search *search, int east) {
    const gr_grid *grid = &search->grid;
    int x = search->origin.x, y = search->origin.y;
    while (cell_at(grid, x - (east < 0), y) || cell_at(grid, x - (east < 0), y - 1)) {
        x += east;
        bool is_double = is_double_corner(grid, x, y);
        bool is_goal = x == search->goal.x && y == search->goal.y && (east < 0 || !is_double);
        if (is_goal || walls_around(grid, x, y) == 1)
            reach(search, x, y);
        if (is_double)
            return;
    }
}

static void expand_start(taut_search *search) {
    search->origin = search->start;
    look_between(search, WEST, EAST, 1);
    look_along(search, 1);
    if (is_double_corner(&search->grid, search->start.x, search->start.y))
        return;
    look_between(search, WEST, EAST, -1);
    look_along(search, -1);
}

/* The previous corner saw all that lies straight on, so the view begins with a ray turned by less
 * than the angle between any two corners. */
static slope just_beside(int across, int rows, int east) {
    enum { FINER = 2 * GR_MAX_SIDE };
    return (slope){(int64_t)across * FINER + east, (int64_t)abs(rows) * FINER};
}

static void expand(taut_search *search, gr_point corner) {
    const gr_grid *grid = &search->grid;
    int x = corner.x, y = corner.y;
    int east = cell_at(grid, x, y) && cell_at(grid, x, y - 1) ? -1 : 1; /* towards the wall */
    int down = cell_at(grid, x, y) && cell_at(grid, x - 1, y) ? -1 : 1;
    gr_point from = previous_of(search, corner);
    slope ahead = just_beside(x - from.x, y - from.y, east), side = VERTICAL;
    search->origin = corner;
    if ((y - from.y) * down < 0) {
        side = east > 0 ? EAST : WEST;
        down = -down;
        look_along(search, east);
    } else if ((x - from.x) * east >= 0) {
        return; /* it heads for the wall, so no turn here is taut */
    }
    look_between(search, east > 0 ? ahead : side, east > 0 ? side : ahead, down);
}

uint64_t taut_cost(taut_search *search, gr_point start, gr_point goal) {
    if (!cell_at(&search->grid, start.x, start.y) || !cell_at(&search->grid, goal.x, goal.y) ||
        !regions_joined(search->regions, start, goal))
        return COST_NO_PATH;
    if (same_point(start, goal))
        return 0;
    while (search->reached_count > 0)
        search->lengths[search->reached[--search->reached_count]] = 0;
    queue_clear(&search->open);
    search->start = start;
    search->goal = goal;
    expand_start(search);
    do {
        for (queue_entry entry;
             !search->open.out_of_memory && queue_pop_lowest(&search->open, &entry);) {
            if (same_point(entry.cell, goal))
                return cost_of_length(search->lengths[index_of(search, goal)]);
            if (entry.tag == index_of(search, previous_of(search, entry.cell)))
                expand(search, entry.cell);
        }
    } while (queue_advance(&search->open));
    return COST_UNKNOWN; /* the ends are joined, so memory ran out */
}

uint64_t taut_work(const taut_search *search) {
    return search->cones_followed;
}

gr_path taut_path(taut_search *search, gr_point start, gr_point goal) {
    if (taut_cost(search, start, goal) >= COST_UNKNOWN)
        return (gr_path){0};
    size_t count = 1;
    for (gr_point at = goal; !same_point(at, start); at = previous_of(search, at))
        count++;
    free(search->points);
    search->points = malloc(count * sizeof *search->points);
    if (!search->points)
        return (gr_path){0};
    search->points[count - 1] = goal;
    for (size_t i = count - 1; i > 0; i--)
        search->points[i - 1] = previous_of(search, search->points[i]);
    return (gr_path){search->points, count};
}
