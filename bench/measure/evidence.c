#include "measure/evidence.h"

#include "measure/commands.h"
#include "measure/files.h"
#include "picture/picture.h"

static bool draw_both_paths(const workload *load, const worker_record *record, const char *file,
                            fault *error) {
    const query *asked = query_at(load, record->current);
    g_autofree uint8_t *cells = NULL;
    gr_grid grid = grid_at_step(load, record->current, &cells);
    g_autoptr(GArray) best = load->problem->solve(&grid, asked);
    picture *drawing = picture_new(&grid, PICTURE_SIDE_SMALL);
    picture_use_corners(drawing, load->problem->is_any_angle);
    picture_add_shortest(drawing, (gr_path){(const gr_point *)best->data, best->len});
    picture_add_path(drawing, wrong_path(record));
    picture_add_ends(drawing, asked);
    bool written = picture_write(drawing, file, error);
    picture_free(drawing);
    return written;
}

static bool save_case(const race *contest, uint32_t place, const workload *load,
                      const worker_record *record, evidence *saved, fault *error) {
    g_autofree char *name = race_file(contest, "wrong", place, "");
    g_autofree char *stem = g_build_filename(contest->folder, name, NULL);
    g_autofree char *picture_path = g_strconcat(stem, ".png", NULL);
    saved->picture = g_strconcat(name, ".png", NULL);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, contest->program, "run", NULL);
    bool is_saved = load->problem->save(load, stem, words, error);
    const entrant *who = &contest->entrants[place - 1];
    add_solver_words(words, "--solvers", who, load);
    if (who->options)
        g_strv_builder_addv(words, (const char **)who->options);
    saved->reproduce = shell_line_of(words);
    return is_saved && draw_both_paths(load, record, picture_path, error);
}

/* Leaves `saved` empty if the solver gets the workload right. */
static bool save_if_wrong(const race *contest, uint32_t place, const workload *load,
                          evidence *saved, fault *error) {
    const gr_solver *solver = &contest->entrants[place - 1].solver;
    double patience = patience_for(contest->limits);
    worker again;
    bool fine = worker_start(&again, load, solver, contest->limits, patience, error);
    if (fine) {
        worker_set_due(&again, 0, 1, episode_count(load));
        if (worker_do(&again, TASK_TIME, patience) && solver->trace)
            worker_do(&again, TASK_COUNT, patience);
        if (again.record->status == STATUS_WRONG)
            fine = save_case(contest, place, load, again.record, saved, error);
    }
    worker_free(&again);
    return fine;
}

bool save_evidence(const race *contest, uint32_t place, const worker_record *record,
                   evidence *saved, fault *error) {
    const workload *load = contest->load;
    g_autoptr(GPtrArray) smaller = load->problem->reduce(load, record->current, wrong_path(record));
    for (size_t i = 0; i < smaller->len && !saved->picture; i++)
        if (!save_if_wrong(contest, place, smaller->pdata[i], saved, error))
            return false;
    return saved->picture || save_case(contest, place, load, record, saved, error);
}
