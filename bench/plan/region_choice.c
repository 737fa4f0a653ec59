#include "plan/region_choice.h"

#include "check/shortest.h"

/* A rival has at least so many cells, and this share of the largest region's. */
enum { LEAST_CELLS = 16 };
#define LEAST_SHARE 0.03

bool review_region(const workload_recipe *recipe, const gr_grid *grid, fault *notice,
                   fault *error) {
    gr_point at = recipe->inside;
    if (recipe->has_inside && (at.x >= grid->width || at.y >= grid->height))
        return fail(error, "--inside %d,%d is outside the %d x %d map", at.x, at.y, grid->width,
                    grid->height);
    if (recipe->has_inside)
        return grid->cells[at.y * grid->width + at.x] != 0 ||
               fail(error, "--inside %d,%d is a wall", at.x, at.y);
    if (!notice)
        return true;
    regions *all = regions_new(grid);
    if (!all)
        return exact_out_of_memory(grid, error);
    region largest = regions_largest(all, NULL);
    region rival = largest.size > 0 ? regions_largest(all, &largest.cell) : largest;
    regions_free(all);
    if (rival.size >= LEAST_CELLS && rival.size >= LEAST_SHARE * largest.size)
        fail(notice,
             "the queries lie in the largest region, the %u cells joined to (%d,%d); for the next, "
             "of %u cells, add --inside %d,%d",
             largest.size, largest.cell.x, largest.cell.y, rival.size, rival.cell.x, rival.cell.y);
    return true;
}
