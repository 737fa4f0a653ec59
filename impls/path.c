/* Copying a path, and going along it cell by cell. */
#include "grid/layout.h"
#include "map.h"

#include <string.h>

bool gr_copy_path(gr_path *path, waypoints *way) {
    if (!path->points || path->count == 0) /* a faulty plug-in's answer is passed on as it is */
        return true;
    way->count = 0;
    if (!RESERVE(*way, path->count))
        return false;
    path->points = memcpy(way->items, path->points, path->count * sizeof *path->points);
    way->count = path->count;
    return true;
}

static gr_point step_towards(gr_point from, gr_point to) {
    return (gr_point){(int16_t)(from.x + (to.x > from.x) - (to.x < from.x)),
                      (int16_t)(from.y + (to.y > from.y) - (to.y < from.y))};
}

size_t gr_path_cells(gr_path path, gr_point *cells, size_t room) {
    size_t count = 0;
    for (size_t i = 0; path.points && i < path.count; i++) {
        gr_point at = path.points[i > 0 ? i - 1 : 0];
        for (; count == 0 || !same_cell(at, path.points[i]); count++) {
            at = step_towards(at, path.points[i]);
            if (cells && count < room)
                cells[count] = at;
        }
    }
    return count;
}

static gr_status add_segment(const gr_grid *grid, gr_point at, gr_point to, uint64_t *cost) {
    int32_t across = abs(to.x - at.x), down = abs(to.y - at.y);
    bool is_diagonal = across > 0 && down > 0;
    if (is_diagonal && across != down)
        return GR_INVALID;
    for (gr_point next; !same_cell(at, to); at = next) {
        next = step_towards(at, to);
        int sides =
            is_free(grid, (gr_point){next.x, at.y}) + is_free(grid, (gr_point){at.x, next.y});
        if (!is_free(grid, next) || (is_diagonal && sides < sides_needed(grid->moves)))
            return GR_NO_PATH;
        *cost +=
            (is_diagonal ? GR_DIAGONAL : GR_STRAIGHT) * grid->cells[next.y * grid->width + next.x];
    }
    return GR_OK;
}

gr_status gr_path_cost(const gr_map *map, gr_path path, uint64_t *cost) {
    if (cost)
        *cost = GR_NO_LIMIT;
    if (!map || !cost || !are_inside(&map->grid, path.points, path.count))
        return GR_INVALID;
    if (map->solver.flags & GR_ANY_ANGLE)
        return GR_UNSUPPORTED;
    gr_status status = path.count > 0 && is_free(&map->grid, path.points[0]) ? GR_OK : GR_NO_PATH;
    uint64_t sum = 0;
    for (size_t i = 1; status == GR_OK && i < path.count; i++)
        status = add_segment(&map->grid, path.points[i - 1], path.points[i], &sum);
    if (status == GR_OK)
        *cost = sum;
    return status;
}
