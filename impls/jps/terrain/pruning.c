/* A step from a cell is pruned if a detour from the previous cell reaches the same neighbour for
 * less. At equal cost the detour wins only if it ends straight and the step is diagonal, or under
 * rule 4 if it ends across and the step is up or down. So of the last steps of a cell's shortest
 * paths, the preferred one is never pruned, whichever way the search came to it. */
#include "jps/terrain/pruning.h"

#include "grid/rect.h"

/* The cells on one side of a straight line through the cell `here`: one step behind it, beside it
 * and ahead of it. Each is a cost, or 0 for a wall. */
typedef struct {
    uint8_t behind, beside, ahead;
} flank;

/* Whether straight + diagonal * sqrt(2) is surely not above 0, in sums that fit 16-bit lanes.
 * sqrt(2) lies between 45/32 and 46/32. */
ALWAYS_INLINE bool is_no_dearer(int16_t straight, int16_t diagonal) {
    return (int16_t)(32 * straight + 45 * diagonal + (diagonal > 0 ? diagonal : 0)) <= 0;
}

ALWAYS_INLINE uint8_t only_if(bool condition, unsigned direction) {
    return (uint8_t)(-condition & 1 << direction);
}

/* The straight direction that is a quarter turn clockwise (1) or anticlockwise (3) from d. */
ALWAYS_INLINE unsigned turned(unsigned d, unsigned turn) {
    return (d + turn) % STRAIGHTS;
}

ALWAYS_INLINE unsigned diagonal_between(unsigned a, unsigned b) {
    return SOUTH_EAST + (turned(a, 1) == b ? a : b);
}

ALWAYS_INLINE flank flank_of(const uint8_t *cell, ptrdiff_t stride, unsigned d, unsigned side) {
    ptrdiff_t forward = step_y[d] * stride + step_x[d];
    const uint8_t *beside = cell + step_y[side] * stride + step_x[side];
    return (flank){beside[-forward], *beside, beside[forward]};
}

/* The steps to one side that are kept after arriving along d. */
ALWAYS_INLINE uint8_t after_straight(uint8_t here, flank f, unsigned d, unsigned side, bool cuts) {
    bool has_diagonal = (f.beside != 0) & (cuts | (f.behind != 0));
    bool skips_beside = (has_diagonal & is_no_dearer(-f.beside - here, f.beside)) |
                        ((f.behind != 0) & (f.behind < here));
    bool skips_ahead = has_diagonal & is_no_dearer(f.ahead - here, f.beside - f.ahead);
    return only_if(!skips_beside, side) | only_if(!skips_ahead, diagonal_between(d, side));
}

/* The same after arriving along the diagonal between d and `side`. The detours go through
 * `passed`, the cell one step against d, which the diagonal went by. */
ALWAYS_INLINE uint8_t after_diagonal(uint8_t here, uint8_t passed, flank f, unsigned d,
                                     unsigned side, bool cuts) {
    bool skips_behind = (passed != 0) & is_no_dearer(passed + f.behind, -here - f.behind);
    /* The 1 keeps the step in a tie. */
    bool skips_beside = (passed != 0) & (cuts | (f.behind != 0)) &
                        is_no_dearer(passed - f.beside + 1, f.beside - here);
    return only_if(!skips_beside, side) |
           only_if(!skips_behind, diagonal_between(turned(d, 2), side));
}

ALWAYS_INLINE uint8_t after_step_of_four(uint8_t here, flank f, unsigned d, unsigned side) {
    bool wins_ties = step_y[d] == 0;
    return only_if(!((f.behind != 0) & (wins_ties ? f.behind <= here : f.behind < here)), side);
}

ALWAYS_INLINE uint8_t kept_steps(const uint8_t *cell, ptrdiff_t stride, unsigned arrival,
                                 bool has_diagonals, bool cuts) {
    uint8_t kept = (uint8_t)(1 << arrival);
#pragma GCC unroll 2
    for (unsigned turn = 1; turn < STRAIGHTS; turn += 2) {
        unsigned d = turned(arrival, arrival >= STRAIGHTS && turn == 3);
        unsigned side = turned(d, turn);
        flank f = flank_of(cell, stride, d, side);
        uint8_t previous = cell[-step_y[d] * stride - step_x[d]];
        kept |= !has_diagonals        ? after_step_of_four(*cell, f, d, side)
                : arrival < STRAIGHTS ? after_straight(*cell, f, d, side, cuts)
                                      : after_diagonal(*cell, previous, f, d, side, cuts);
    }
    return kept;
}

/* Marks each cell of a run with the highest code, for count_runs.
 * No branches, so that the compiler does a whole vector of cells at once. */
ALWAYS_INLINE void fill_row(const weighted_map *map, ptrdiff_t first, ptrdiff_t end, unsigned d,
                            bool has_diagonals) {
    const uint8_t *costs = map->base.costs;
    const uint8_t *masks = map->base.masks;
    uint8_t *codes = map->codes[d];
    ptrdiff_t stride = map->base.shape.stride;
    ptrdiff_t forward = step_y[d] * stride + step_x[d];
    bool cuts = map->base.grid->moves != GR_MOVES_8;
    for (ptrdiff_t cell = first; cell < end; cell++) {
        uint8_t kept = masks[cell] & kept_steps(costs + cell, stride, d, has_diagonals, cuts);
        bool is_run = (d < STRAIGHTS) & (kept == 1 << d) & (costs[cell + forward] == costs[cell]);
        codes[cell] = (uint8_t)(kept | -is_run);
    }
}

/* A marked cell's run is one longer than the next cell's. Other codes are lower, and stay. */
ALWAYS_INLINE uint8_t counted(uint8_t code, uint8_t next) {
    uint8_t longer = (next > NO_RUN ? next : NO_RUN) + (next < UINT8_MAX);
    return code < longer ? code : longer;
}

/* Goes against d. Up or down, the next row is already counted. */
ALWAYS_INLINE void count_runs(uint8_t *row, ptrdiff_t width, ptrdiff_t stride, unsigned d) {
    uint8_t next = d == EAST ? row[width] : row[-1];
    for (ptrdiff_t i = 0; i < width; i++)
        if (step_y[d])
            row[i] = counted(row[i], row[i + step_y[d] * stride]);
        else if (d == EAST)
            next = row[width - 1 - i] = counted(row[width - 1 - i], next);
        else
            next = row[i] = counted(row[i], next);
}

ALWAYS_INLINE void fill_codes(const weighted_map *map, gr_rect r, unsigned d) {
    for (int32_t i = 0; i < r.height; i++) {
        int32_t y = d == SOUTH ? r.y + r.height - 1 - i : r.y + i;
        ptrdiff_t first = cell_at(&map->base.shape, (gr_point){(int16_t)r.x, (int16_t)y});
        if (map->base.grid->moves != GR_MOVES_4)
            fill_row(map, first, first + r.width, d, true);
        else if (d < STRAIGHTS)
            fill_row(map, first, first + r.width, d, false);
        if (d < STRAIGHTS)
            count_runs(map->codes[d] + first, r.width, map->base.shape.stride, d);
    }
}

/* With the cells whose runs along d may enter it. */
static gr_rect with_approach(const gr_grid *grid, gr_rect r, unsigned d) {
    int32_t room[STRAIGHTS] = {r.x, r.y, grid->width - r.x - r.width,
                               grid->height - r.y - r.height};
    int32_t more = room[d] < LONGEST_RUN ? room[d] : LONGEST_RUN;
    return (gr_rect){r.x - (d == EAST) * more, r.y - (d == SOUTH) * more,
                     r.width + abs(step_x[d]) * more, r.height + abs(step_y[d]) * more};
}

void gr_fill_pruning(weighted_map *map, gr_rect changed) {
    gr_rect r = with_neighbours(map->base.grid, changed);
#pragma GCC unroll 8
    for (unsigned d = 0; d < DIRECTIONS; d++)
        fill_codes(map, d < STRAIGHTS ? with_approach(map->base.grid, r, d) : r, d);
}
