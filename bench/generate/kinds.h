/* What the kinds of map share. Each draws into cells that start as walls. */
#pragma once

#include "generate/maps.h"

enum { CELL_WALL = 0, CELL_FREE = 1 };

typedef struct {
    int32_t x, y, width, height;
} rectangle;

/* Sets the part of the rectangle that is on the map, and returns how many cells changed. */
static inline size_t fill_rectangle(const map_recipe *recipe, uint8_t *cells, rectangle area,
                                    uint8_t value) {
    int32_t left = area.x > 0 ? area.x : 0, top = area.y > 0 ? area.y : 0;
    int32_t right = area.x + area.width < recipe->width ? area.x + area.width : recipe->width;
    int32_t bottom = area.y + area.height < recipe->height ? area.y + area.height : recipe->height;
    uint32_t changed = 0;
    for (int32_t y = top; y < bottom; y++) {
        uint8_t *row = cells + (ptrdiff_t)y * recipe->width;
        for (int32_t x = left; x < right; x++) {
            changed += row[x] != value;
            row[x] = value;
        }
    }
    return changed;
}

bool draw_maze(const map_recipe *recipe, uint8_t *cells);
bool draw_rooms(const map_recipe *recipe, uint8_t *cells);
bool draw_terrain(const map_recipe *recipe, uint8_t *cells);
bool draw_first_post(const map_recipe *recipe, uint8_t *cells);
