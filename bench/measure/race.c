#include "measure/race.h"

#include "formats/map_file.h"
#include "measure/clock.h"
#include "measure/cold.h"
#include "measure/evidence.h"
#include "measure/figures.h"
#include "measure/files.h"
#include "measure/rounds.h"
#include "measure/worker.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Up to MOST_PASSES while they take less than PASS_BUDGET_NS together; USUAL_PASSES while they
 * fit the time limit; and always enough to give an interval. */
enum { FEWEST_PASSES = 2, USUAL_PASSES = 5, MOST_PASSES = 20 };
#define PASS_BUDGET_NS 5e8
#define PASS_BUDGET_SHARE 0.125 /* of the time limit, if that is less */

#define FIRST_PASS_SHARE 0.3 /* of a solver's progress */

typedef struct session session;

/* One solver, from its first pass until its row is stored. */
typedef struct {
    session *session;
    worker worker;
    solver_result row;
    size_t planned_passes;
    GArray *passes, *query_times;
    char *picture, *note;
} runner;

struct session {
    race race; /* with its grid sealed */
    store *out;
    GPtrArray *batch; /* the runners that are alive */
    size_t shown;     /* the query for pictures and cold starts */
    bool pictured;
    double solvers_done;
};

static void runner_free(void *pointer) {
    runner *self = pointer;
    worker_free(&self->worker);
    g_array_unref(self->passes);
    g_array_unref(self->query_times);
    g_free(self->row.queries);
    g_free(self->picture);
    g_free(self->note);
    g_free(self);
}

static void advance(session *self, double solvers, const char *activity) {
    self->solvers_done += solvers;
    if (self->race.on_progress)
        self->race.on_progress(self->race.context,
                               self->solvers_done / (double)self->race.entrant_count, activity);
}

static bool store_rows(session *self, solver_result *rows, size_t count, fault *error) {
    race_result finished = self->race.facts;
    finished.solvers = rows;
    finished.solver_count = count;
    if (!store_add(self->out, &finished, error))
        return false;
    for (size_t i = 0; self->race.on_row && i < count; i++)
        self->race.on_row(self->race.context, &finished, &rows[i]);
    return true;
}

static bool store_failure(session *self, const runner *failed, fault *error) {
    const trial_record *record = failed->worker.record;
    solver_result row = failed->row;
    fault reason = record->reason;
    row.status = record->status;
    row.reason = reason.message;
    evidence saved = {0};
    bool stored =
        row.status != STATUS_WRONG || save_evidence(&self->race, row.place, record, &saved, error);
    row.picture = saved.picture ? saved.picture : "";
    row.reproduce = saved.reproduce ? saved.reproduce : "";
    stored = stored && store_rows(self, &row, 1, error);
    g_free(saved.picture);
    g_free(saved.reproduce);
    return stored;
}

static bool drop_failures(session *self, fault *error) {
    for (unsigned i = 0; i < self->batch->len;) {
        const runner *member = self->batch->pdata[i];
        if (member->worker.record->status == STATUS_OK)
            i++;
        else if (store_failure(self, member, error))
            g_ptr_array_remove_index(self->batch, i);
        else
            return false;
    }
    return true;
}

static size_t passes_for(const race *contest, const trial_record *record) {
    double pass_ns = pass_duration_ns(record->pass_ns * (double)contest->course.query_count);
    double limit_ns = contest->course.time_limit * NS_PER_SECOND;
    double quick = CLAMP(fmin(PASS_BUDGET_NS, limit_ns * PASS_BUDGET_SHARE) / pass_ns, USUAL_PASSES,
                         MOST_PASSES);
    double wanted = contest->passes ? (double)contest->passes : quick;
    double affordable = fmax(FEWEST_PASSES, limit_ns / pass_ns);
    return (size_t)fmin(wanted, affordable);
}

static bool enter(session *self, uint32_t place, fault *error) {
    const race *contest = &self->race;
    const gr_solver *solver = &contest->entrants[place - 1].solver;
    solver_result row = blank_result(solver, contest->facts.moves);
    row.place = place;
    row.reason = why_unsupported(solver, contest->facts.moves, contest->facts.has_terrain);
    if (*row.reason) {
        row.status = STATUS_UNSUPPORTED;
        advance(self, 1, solver->name);
        return store_rows(self, &row, 1, error);
    }
    advance(self, 0, solver->name);
    runner *member = g_new(runner, 1);
    *member = (runner){.session = self,
                       .row = row,
                       .passes = g_array_new(FALSE, FALSE, sizeof(double)),
                       .query_times = g_array_new(FALSE, FALSE, sizeof(double))};
    g_ptr_array_add(self->batch, member);
    if (!worker_start(&member->worker, &contest->course, solver, error))
        return false;
    bool qualified = worker_do(&member->worker, STEP_COUNT);
    member->planned_passes = passes_for(contest, member->worker.record);
    advance(self, qualified ? FIRST_PASS_SHARE : 1, solver->name);
    return drop_failures(self, error);
}

static double time_pass(void *context) {
    runner *self = context;
    trial_record *record = self->worker.record;
    advance(self->session, (1 - FIRST_PASS_SHARE) / (double)self->planned_passes, "timed passes");
    record->round = self->passes->len;
    if (!worker_do(&self->worker, STEP_TIMED_PASS))
        return NAN;
    g_array_append_val(self->passes, record->pass_ns);
    for (size_t i = 0; i < self->worker.course->query_count; i++)
        g_array_append_val(self->query_times, record->queries[i].ns);
    return record->pass_ns;
}

static bool time_batch(session *self, fault *error) {
    size_t count = self->batch->len;
    uint32_t batch = ((runner *)self->batch->pdata[0])->row.place;
    g_autofree contender *contenders = g_new(contender, count);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < count; i++) {
        runner *member = self->batch->pdata[i];
        member->row.batch = batch;
        /* Google Benchmark would write a control character into its JSON as it is. */
        char *name = g_strjoin("/", self->race.facts.map, member->row.solver, NULL);
        for (char *c = name; *c; c++)
            *c = g_ascii_iscntrl(*c) ? ' ' : *c;
        g_ptr_array_add(names, name);
        contenders[i] = (contender){name, member->planned_passes, member};
    }
    g_autofree char *text = run_rounds(contenders, count, time_pass);
    json_auto_t *json = json_loads(text, 0, NULL);
    for (size_t i = 0; i < count; i++) {
        const runner *member = self->batch->pdata[i];
        if (!json || (member->worker.process && member->passes->len != member->planned_passes))
            return fail(error, "Google Benchmark did not run the passes of %s", member->row.solver);
    }
    json_object_del(json_object_get(json, "context"), "host_name");
    return save_json(json, &self->race.facts, "passes", batch, error);
}

static bool draw_search(session *self, runner *member, fault *error) {
    trial_record *record = member->worker.record;
    member->picture = race_file(&self->race.facts, "pictures", member->row.place, ".png");
    (void)snprintf(record->picture_file, sizeof record->picture_file, "%s/%s",
                   self->race.facts.folder, member->picture);
    record->current = self->shown;
    return !worker_do(&member->worker, STEP_DRAW) || record->drawn ||
           fail(error, "%s", record->reason.message);
}

/* The widest search beside the narrowest shows most. */
static bool draw_two_searches(session *self, fault *error) {
    runner *widest = NULL;
    runner *narrowest = NULL;
    uint64_t most = 0;
    uint64_t fewest = UINT64_MAX;
    for (size_t i = 0; i < self->batch->len && !self->pictured; i++) {
        runner *member = self->batch->pdata[i];
        uint64_t expanded = member->worker.record->queries[self->shown].counters.expanded;
        if (!widest || expanded > most) {
            widest = member;
            most = expanded;
        }
        if (expanded > 0 && expanded <= fewest) {
            narrowest = member;
            fewest = expanded;
        }
    }
    self->pictured |= widest != NULL;
    return (!widest || draw_search(self, widest, error)) &&
           (!narrowest || narrowest == widest || draw_search(self, narrowest, error));
}

/* Leaves the rows whole, and the machine free of workers. */
static void collect_figures(session *self) {
    for (size_t i = 0; i < self->batch->len; i++) {
        runner *member = self->batch->pdata[i];
        fill_figures(&member->row, &self->race.course, member->worker.record, member->passes,
                     member->query_times);
        member->row.picture = member->picture ? member->picture : "";
        worker_free(&member->worker);
    }
}

static bool time_cold_starts(session *self, fault *error) {
    const race *contest = &self->race;
    const query *asked = &contest->course.queries[self->shown];
    if (!contest->cold_starts || asked->shortest == COST_NO_PATH || self->batch->len == 0)
        return true;
    advance(self, 0, "cold starts");
    g_autofree char *name = race_file(&contest->facts, "cold", 0, ".map");
    g_autofree char *copy = g_build_filename(contest->facts.folder, name, NULL);
    g_autofree char *copy_scenario = g_strconcat(copy, ".scen", NULL);
    bool timed = contest->map_file || map_save(copy, &contest->course.grid, asked, 1, error);
    for (size_t i = 0; timed && i < self->batch->len; i++) {
        runner *member = self->batch->pdata[i];
        timed = time_cold_start(contest, contest->map_file ? contest->map_file : copy, asked,
                                &member->row, &member->note, error);
        member->row.reason = member->note ? member->note : "";
    }
    unlink(copy);
    unlink(copy_scenario);
    return timed;
}

static bool finish_batch(session *self, fault *error) {
    if (self->batch->len == 0)
        return true;
    if (!time_batch(self, error) || !drop_failures(self, error) ||
        !draw_two_searches(self, error) || !drop_failures(self, error))
        return false;
    collect_figures(self);
    if (!time_cold_starts(self, error))
        return false;
    size_t count = self->batch->len;
    g_autofree solver_result *rows = g_new(solver_result, count);
    for (size_t i = 0; i < count; i++)
        rows[i] = ((runner *)self->batch->pdata[i])->row;
    bool stored = store_rows(self, rows, count, error);
    g_ptr_array_set_size(self->batch, 0);
    return stored;
}

static bool is_batch_full(const session *self) {
    uint64_t held = 0;
    for (size_t i = 0; i < self->batch->len; i++)
        held += worker_memory(&((runner *)self->batch->pdata[i])->worker);
    return held >= self->race.batch_bytes;
}

static bool run_entrants(session *self, fault *error) {
    const race *contest = &self->race;
    for (uint32_t place = 1; place <= contest->entrant_count; place++) {
        const char *name = contest->entrants[place - 1].solver.name;
        if (store_has_row(self->out, contest->facts.number, name))
            self->solvers_done++;
        else if (!enter(self, place, error) || (is_batch_full(self) && !finish_batch(self, error)))
            return false;
    }
    return finish_batch(self, error);
}

/* The query with a path whose length is nearest to 60% of the longest. */
static size_t typical_query(const course *track) {
    uint64_t longest = 0;
    for (size_t i = 0; i < track->query_count; i++)
        if (track->queries[i].shortest != COST_NO_PATH)
            longest = MAX(longest, track->queries[i].shortest);
    size_t best = 0;
    double least_gap = INFINITY;
    for (size_t i = 0; i < track->query_count; i++) {
        double gap = fabs((double)track->queries[i].shortest - 0.6 * (double)longest);
        if (gap < least_gap) {
            best = i;
            least_gap = gap;
        }
    }
    return best;
}

const char *why_unsupported(const gr_solver *solver, gr_moves moves, bool has_terrain) {
    if (solver->bound[moves] == GR_DOES_NOT_RUN)
        return "does not run under this movement rule";
    return has_terrain && !(solver->flags & GR_TAKES_TERRAIN) ? "takes no terrain costs" : "";
}

/* Workers get a read-only copy of the map, so that no solver can change what it is checked on. */
bool race_run(const race *self, store *out, fault *error) {
    size_t size = (size_t)self->course.grid.width * (size_t)self->course.grid.height;
    void *sealed = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (sealed == MAP_FAILED)
        return fail(error, "%s: %s", self->facts.map, g_strerror(errno));
    mprotect(memcpy(sealed, self->course.grid.cells, size), size, PROT_READ);
    session current = {.race = *self,
                       .out = out,
                       .batch = g_ptr_array_new_with_free_func(runner_free),
                       .shown = typical_query(&self->course)};
    current.race.course.grid.cells = sealed;
    bool finished = run_entrants(&current, error);
    g_ptr_array_unref(current.batch);
    munmap(sealed, size);
    return finished;
}
