/* The grid of chambers that every maze algorithm carves. */
#pragma once

#include "base/rng.h"
#include "generate/maps.h"

enum { EAST, SOUTH, WEST, NORTH, SIDES };

/* A chamber is a byte: a bit for each open side, and above those an algorithm's own notes. */
enum { UNVISITED = 0, OUTSIDE = 0xff };

typedef struct {
    uint8_t *chambers;     /* row by row, inside a border of OUTSIDE */
    size_t count;          /* with that border */
    int32_t columns, rows; /* without it */
    int32_t step[SIDES];   /* from a chamber to its neighbour */
} chamber_grid;

struct maze_algorithm {
    const char *name, *noun;
    /* Joins UNVISITED chambers into one tree. False when out of memory. */
    bool (*carve)(chamber_grid grid, rng *random);
};

/* The recipe's own, or else the backtracker. */
const maze_algorithm *algorithm_of(const map_recipe *recipe);

static inline int32_t chamber_at(const chamber_grid *grid, int32_t x, int32_t y) {
    return (y + 1) * grid->step[SOUTH] + x + 1;
}
