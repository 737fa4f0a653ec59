#include "measure/evidence.h"

#include "check/exact.h"
#include "formats/map_file.h"
#include "measure/commands.h"
#include "measure/files.h"
#include "measure/worker.h"
#include "picture/picture.h"

#include <string.h>

enum { MARGIN = 2 };

typedef struct {
    int left, top, right, bottom; /* all included */
} box;

static gr_path wrong_path(const trial_record *record) {
    return (gr_path){record->wrong_points, MIN(record->wrong_count, MOST_WRONG_POINTS)};
}

static void cover(box *area, gr_path path, const gr_grid *grid) {
    for (size_t i = 0; i < path.count; i++) {
        gr_point p = path.points[i];
        area->left = MAX(0, MIN(area->left, p.x - MARGIN));
        area->top = MAX(0, MIN(area->top, p.y - MARGIN));
        area->right = MIN(grid->width - 1, MAX(area->right, p.x + MARGIN));
        area->bottom = MIN(grid->height - 1, MAX(area->bottom, p.y + MARGIN));
    }
}

/* It holds a shortest path, so cropping to it does not change the right answer. */
static box around_paths(const gr_grid *grid, const query *asked, gr_path wrong) {
    box area = {grid->width, grid->height, 0, 0};
    cover(&area, (gr_path){(gr_point[]){asked->start, asked->goal}, 2}, grid);
    cover(&area, wrong, grid);
    exact_search *search = exact_new(grid);
    if (!search)
        return (box){0, 0, grid->width - 1, grid->height - 1};
    cover(&area, exact_path(search, asked->start, asked->goal), grid);
    exact_free(search);
    return area;
}

static gr_point within(box area, gr_point p) {
    return (gr_point){(int16_t)(p.x - area.left), (int16_t)(p.y - area.top)};
}

static bool draw_both_paths(const course *track, const trial_record *record, const char *file,
                            fault *error) {
    const query *asked = &track->queries[record->current];
    picture *drawing = picture_new(&track->grid, PICTURE_SIDE_SMALL);
    exact_search *search = exact_new(&track->grid);
    if (search)
        picture_add_shortest(drawing, exact_path(search, asked->start, asked->goal));
    picture_add_path(drawing, wrong_path(record));
    picture_add_ends(drawing, asked->start, asked->goal);
    bool written = picture_write(drawing, file, error);
    exact_free(search);
    picture_free(drawing);
    return written;
}

static bool save_case(const race *contest, uint32_t place, const course *track,
                      const trial_record *record, evidence *saved, fault *error) {
    const race_result *facts = &contest->facts;
    saved->picture = race_file(facts, "wrong", place, ".png");
    g_autofree char *picture_path = g_build_filename(facts->folder, saved->picture, NULL);
    g_autofree char *map_name = race_file(facts, "wrong", place, ".map");
    g_autofree char *map_path = g_build_filename(facts->folder, map_name, NULL);
    g_autofree char *scenario_path = g_strconcat(map_path, ".scen", NULL);

    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, contest->program, "run", scenario_path, "--queries", "all",
                            NULL);
    add_solver_words(words, "--solvers", &contest->entrants[place - 1], facts->moves);
    saved->reproduce = shell_line_of(words);
    return map_save(map_path, &track->grid, track->queries, track->query_count + track->spare_count,
                    error) &&
           draw_both_paths(track, record, picture_path, error);
}

/* Leaves `saved` empty if the solver gets this one query right within the area. */
static bool save_if_wrong_within(const race *contest, uint32_t place, query asked, box area,
                                 evidence *saved, fault *error) {
    const gr_grid *whole = &contest->course.grid;
    course track = contest->course;
    track.grid.width = area.right - area.left + 1;
    track.grid.height = area.bottom - area.top + 1;
    size_t width = (size_t)track.grid.width;
    g_autofree uint8_t *cells = g_malloc(width * (size_t)track.grid.height);
    for (size_t y = 0; y < (size_t)track.grid.height; y++)
        memcpy(cells + y * width, whole->cells + (y + area.top) * whole->width + area.left, width);
    track.grid.cells = cells;
    asked.start = within(area, asked.start);
    asked.goal = within(area, asked.goal);
    track.queries = &asked;
    track.query_count = 1;
    track.spare_count = 0;

    worker again;
    bool fine = worker_start(&again, &track, &contest->entrants[place - 1].solver, error);
    if (fine && !worker_do(&again, STEP_COUNT) && again.record->status == STATUS_WRONG)
        fine = save_case(contest, place, &track, again.record, saved, error);
    worker_free(&again);
    return fine;
}

bool save_evidence(const race *contest, uint32_t place, const trial_record *record, evidence *saved,
                   fault *error) {
    const gr_grid *grid = &contest->course.grid;
    query asked = contest->course.queries[record->current];
    box areas[] = {around_paths(grid, &asked, wrong_path(record)),
                   {0, 0, grid->width - 1, grid->height - 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(areas) && !saved->picture; i++)
        if (!save_if_wrong_within(contest, place, asked, areas[i], saved, error))
            return false;
    return saved->picture || save_case(contest, place, &contest->course, record, saved, error);
}
