#include "generate/field.h"

#include "generate/kinds.h"

bool draw_field(const map_recipe *recipe, uint8_t *cells) {
    static const rectangle dragged[] = {{60, 100, 11, 51}, {110, 85, 11, 51}};
    int32_t width = recipe->width, height = recipe->height;
    fill_rectangle(recipe, cells, (rectangle){1, 1, width - 2, height - 2}, CELL_FREE);
    for (size_t i = 0; i < sizeof dragged / sizeof *dragged; i++) {
        rectangle scaled = {.x = dragged[i].x * width / FIELD_WIDTH,
                            .y = dragged[i].y * height / FIELD_HEIGHT,
                            .width = dragged[i].width * width / FIELD_WIDTH,
                            .height = dragged[i].height * height / FIELD_HEIGHT};
        fill_rectangle(recipe, cells, scaled, CELL_WALL);
    }
    return true;
}
