/* Five ways to join a grid of chambers into a tree, each with its own corridors and dead ends. */
#include "generate/chambers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A chamber's notes: where it stands, and the side that a walk takes from it. */
enum { IN_TREE = 0x10, IN_FRONTIER = 0x20, WAY_SHIFT = 6 };

static int opposite(int side) {
    return side ^ 2;
}

static int32_t centre(const chamber_grid *grid) {
    return chamber_at(grid, grid->columns / 2, grid->rows / 2);
}

/* Opens a side, and returns the chamber behind it. */
static int32_t join(const chamber_grid *grid, int32_t at, int side) {
    int32_t next = at + grid->step[side];
    grid->chambers[at] |= 1 << side;
    grid->chambers[next] |= 1 << opposite(side);
    return next;
}

static bool is_unvisited(uint8_t chamber) {
    return chamber == UNVISITED;
}

static bool is_in_tree(uint8_t chamber) {
    return chamber != OUTSIDE && (chamber & IN_TREE);
}

/* A random side whose neighbour is wanted, or SIDES if there is none. */
static inline int pick_side(const chamber_grid *grid, int32_t at, bool (*is_wanted)(uint8_t),
                            rng *random) {
    int choices[SIDES] = {0};
    uint32_t count = 0;
    for (int side = 0; side < SIDES; side++) {
        choices[count] = side;
        count += is_wanted(grid->chambers[at + grid->step[side]]);
    }
    return count > 0 ? choices[rng_below(random, count)] : SIDES;
}

/* A depth-first walk. Each chamber notes the way back, so there is no stack. */
static bool carve_backtracker(chamber_grid grid, rng *random) {
    for (int32_t first = centre(&grid), at = first;;) {
        int side = pick_side(&grid, at, is_unvisited, random);
        if (side != SIDES) {
            at = join(&grid, at, side);
            grid.chambers[at] |= opposite(side) << WAY_SHIFT;
        } else if (at == first) {
            return true;
        } else {
            at += grid.step[grid.chambers[at] >> WAY_SHIFT];
        }
    }
}

/* Grows a tree from the centre, each time by a random chamber of those beside it. */
static bool carve_prim(chamber_grid grid, rng *random) {
    int32_t *frontier = malloc(grid.count * sizeof *frontier);
    if (!frontier)
        return false;
    uint32_t count = 0;
    for (int32_t at = centre(&grid);;) {
        grid.chambers[at] |= IN_TREE;
        for (int side = 0; side < SIDES; side++)
            if (grid.chambers[at + grid.step[side]] == UNVISITED) {
                grid.chambers[at + grid.step[side]] = IN_FRONTIER;
                frontier[count++] = at + grid.step[side];
            }
        if (count == 0)
            break;
        uint32_t chosen = rng_below(random, count);
        at = frontier[chosen];
        frontier[chosen] = frontier[--count];
        join(&grid, at, pick_side(&grid, at, is_in_tree, random));
    }
    free(frontier);
    return true;
}

/* Union-find. A root holds minus the size of its set, and any other chamber its parent. */
static int32_t find_root(int32_t *parents, int32_t at) {
    for (; parents[at] >= 0; at = parents[at])
        if (parents[parents[at]] >= 0)
            parents[at] = parents[parents[at]];
    return at;
}

/* False if the two were in one set already. */
static bool unite(int32_t *parents, int32_t one, int32_t other) {
    int32_t a = find_root(parents, one), b = find_root(parents, other);
    if (a == b)
        return false;
    int32_t larger = parents[a] < parents[b] ? a : b, smaller = a + b - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
}

/* Gives each wall a random weight and, lightest first, opens those between separate parts. One
 * sweep for each weight reads memory in order, where a shuffle of the walls would miss the cache.
 */
static bool carve_kruskal(chamber_grid grid, rng *random) {
    enum { WEIGHTS = 64 };
    size_t walls = 2 * grid.count; /* EAST and SOUTH of each chamber */
    uint8_t *weights = malloc(walls);
    int32_t *parents = malloc(grid.count * sizeof *parents);
    bool has_memory = weights && parents;
    if (has_memory) {
        memset(parents, -1, grid.count * sizeof *parents);
        for (size_t wall = 0; wall < walls; wall++)
            weights[wall] = (uint8_t)rng_below(random, WEIGHTS);
    }
    for (int weight = 0; has_memory && weight < WEIGHTS; weight++)
        for (const uint8_t *wall = weights, *end = weights + walls;
             (wall = memchr(wall, weight, (size_t)(end - wall))); wall++) {
            int side = (int)((wall - weights) % 2);
            int32_t at = (int32_t)((wall - weights) / 2), next = at + grid.step[side];
            if (grid.chambers[at] != OUTSIDE && grid.chambers[next] != OUTSIDE &&
                unite(parents, at, next))
                join(&grid, at, side);
        }
    free(weights);
    free(parents);
    return has_memory;
}

/* Walks at random until it meets the tree, and adds the walk to it. A chamber
 * notes only the last way out of it, which erases the walk's loops. */
static void add_random_walk(const chamber_grid *grid, int32_t from, rng *random) {
    uint8_t *chambers = grid->chambers;
    rng walk = *random; /* a copy stays in a register */
    for (int32_t at = from; !(chambers[at] & IN_TREE);) {
        uint32_t side = rng_below(&walk, SIDES);
        chambers[at] = (uint8_t)(side << WAY_SHIFT);
        if (chambers[at + grid->step[side]] != OUTSIDE)
            at += grid->step[side];
    }
    *random = walk;
    for (int32_t at = from; !(chambers[at] & IN_TREE);) {
        chambers[at] |= IN_TREE;
        at = join(grid, at, chambers[at] >> WAY_SHIFT);
    }
}

/* Wilson's algorithm (1996) makes every tree equally likely. On a thin map a free walk would take
 * the square of the length, so walks start line by line, behind a fence that keeps REACH breadths
 * ahead. What a walk does that far away is nearly always erased as a loop. */
static bool carve_wilson(chamber_grid grid, rng *random) {
    enum { REACH = 4 };
    bool is_wide = grid.columns > grid.rows;
    int32_t length = is_wide ? grid.columns : grid.rows, along = grid.step[is_wide ? EAST : SOUTH];
    int32_t breadth = is_wide ? grid.rows : grid.columns,
            across = grid.step[is_wide ? SOUTH : EAST];
    int32_t corner = chamber_at(&grid, 0, 0), ahead = REACH * breadth;
    grid.chambers[length > ahead ? corner : centre(&grid)] = IN_TREE;
    for (int32_t line = 0; line < length; line++) {
        int32_t first = corner + line * along, fence = line + ahead < length ? breadth : 0;
        for (int32_t i = 0; i < fence; i++)
            grid.chambers[first + ahead * along + i * across] = OUTSIDE;
        for (int32_t i = 0; i < breadth; i++)
            add_random_walk(&grid, first + i * across, random);
        for (int32_t i = 0; i < fence; i++)
            grid.chambers[first + ahead * along + i * across] = UNVISITED;
    }
    return true;
}

/* Cuts the longer side at random, leaves one gap in that wall, and divides both parts. */
static void divide(const chamber_grid *grid, int32_t corner, int32_t columns, int32_t rows,
                   rng *random) {
    while (columns > 1 || rows > 1) {
        int side = columns > rows || (columns == rows && rng_below(random, 2)) ? EAST : SOUTH;
        int32_t *length = side == EAST ? &columns : &rows, breadth = side == EAST ? rows : columns;
        int32_t cut = 1 + (int32_t)rng_below(random, (uint32_t)*length - 1);
        int32_t gap = (int32_t)rng_below(random, (uint32_t)breadth);
        int32_t beyond = corner + cut * grid->step[side];
        join(grid, beyond + gap * grid->step[side == EAST ? SOUTH : EAST], opposite(side));
        divide(grid, corner, side == EAST ? cut : columns, side == EAST ? rows : cut, random);
        corner = beyond;
        *length -= cut;
    }
}

static bool carve_division(chamber_grid grid, rng *random) {
    divide(&grid, chamber_at(&grid, 0, 0), grid.columns, grid.rows, random);
    return true;
}

static const maze_algorithm ALGORITHMS[] = {
    {"backtracker", "backtracker maze", carve_backtracker},
    {"prim", "Prim maze", carve_prim},
    {"kruskal", "Kruskal maze", carve_kruskal},
    {"wilson", "Wilson maze", carve_wilson},
    {"division", "recursive-division maze", carve_division},
};

const maze_algorithm *algorithm_of(const map_recipe *recipe) {
    return recipe->algorithm ? recipe->algorithm : &ALGORITHMS[0];
}

bool choose_algorithm(map_recipe *recipe, const char *name, fault *error) {
    char known[128] = "";
    for (size_t i = 0, used = 0; i < sizeof ALGORITHMS / sizeof *ALGORITHMS;
         i++, used = strlen(known)) {
        if (strcmp(ALGORITHMS[i].name, name) == 0) {
            recipe->algorithm = &ALGORITHMS[i];
            return true;
        }
        (void)snprintf(known + used, sizeof known - used, "%s%s", i ? ", " : "",
                       ALGORITHMS[i].name);
    }
    return fail(error, "unknown maze algorithm '%s'; the algorithms are %s", name, known);
}
