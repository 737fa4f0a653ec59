#include "indexed/corners.h"

/* Under rule 8, a diagonal that is barred between two open straight steps ends on a wall. */
static uint8_t tips_of(uint8_t mask) {
    unsigned straight = mask & 15U;
    unsigned next_straight = straight >> 1 | straight << 3;
    return (uint8_t)(straight & next_straight & ~(mask >> SOUTH_EAST));
}

bool gr_survey_map(const gr_grid *grid, survey *land) {
    *land = (survey){.shape = gr_layout_of(grid)};
    land->masks = gr_neighbour_masks(grid, &land->shape);
    land->tips = malloc(land->shape.size);
    land->numbers = calloc(land->shape.size, sizeof *land->numbers);
    if (!land->masks || !land->tips || !land->numbers)
        return false;
    for (uint32_t cell = 0; cell < land->shape.size; cell++) {
        uint8_t tips = land->tips[cell] = tips_of(land->masks[cell]);
        if (!tips)
            continue;
        land->numbers[cell] = (uint32_t)land->corners.count;
        if (!APPEND(land->corners, (corner){point_of(&land->shape, cell), tips}))
            return false;
    }
    return true;
}

void gr_survey_release(survey *land) {
    free(land->masks);
    free(land->tips);
    free(land->numbers);
    free(land->corners.items);
}

void gr_count_steps(const survey *land, unsigned direction, unsigned tips, uint16_t *steps) {
    uint32_t size = land->shape.size;
    bool backwards = land->shape.offset[direction] > 0; /* each count needs the next cell's */
    for (uint32_t i = 0; i < size; i++) {
        uint32_t cell = backwards ? size - 1 - i : i;
        uint32_t next = cell_after(&land->shape, cell, direction, 1);
        if (can_step(land, cell, direction))
            steps[cell] = 1 + (land->tips[next] & tips ? 0 : steps[next]);
        else
            steps[cell] = 0;
    }
}

uint64_t *gr_no_routes(uint32_t corners) {
    uint64_t *costs = gr_new_pages(corners, sizeof *costs);
    for (uint32_t i = 0; costs && i < corners; i++)
        costs[i] = NO_ROUTE;
    return costs;
}
