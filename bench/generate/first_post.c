#include "generate/first_post.h"

#include "generate/kinds.h"

bool draw_first_post(const map_recipe *recipe, uint8_t *cells) {
    static const rectangle dragged[] = {{60, 100, 11, 51}, {110, 85, 11, 51}};
    int32_t width = recipe->width, height = recipe->height;
    fill_rectangle(recipe, cells, (rectangle){1, 1, width - 2, height - 2}, CELL_FREE);
    for (size_t i = 0; i < sizeof dragged / sizeof *dragged; i++) {
        rectangle scaled = {.x = dragged[i].x * width / FIRST_POST_WIDTH,
                            .y = dragged[i].y * height / FIRST_POST_HEIGHT,
                            .width = dragged[i].width * width / FIRST_POST_WIDTH,
                            .height = dragged[i].height * height / FIRST_POST_HEIGHT};
        fill_rectangle(recipe, cells, scaled, CELL_WALL);
    }
    return true;
}
