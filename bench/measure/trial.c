#include "measure/trial.h"

#include "base/rng.h"
#include "check/verdict.h"
#include "check/walk.h"
#include "measure/clock.h"
#include "measure/memory.h"
#include "picture/picture.h"

#include <glib.h>
#include <malloc.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#define WARM_UP_NS 5e6       /* refills the caches that the other workers have emptied */
#define SHORTEST_PASS_NS 4e6 /* a faster solver sweeps the queries again until then */
#define FORGETTING_NS 1e6    /* of spare queries before each sweep */
#define RETRY_NS 30e6        /* a pass that lost the processor is made again until then */
#define UNDISTURBED_SHARE 0.97
#define LEAST_QUERY_NS 1.0

double pass_duration_ns(double sweep_ns) {
    return fmin(sweep_ns, WARM_UP_NS) + FORGETTING_NS + fmax(sweep_ns, SHORTEST_PASS_NS);
}

static bool run_out_of_memory(trial *self) {
    self->record->status = STATUS_MEMORY;
    return fail(&self->record->reason, "ran out of memory");
}

/* Never 0, which stands for no answer yet. */
static uint64_t fingerprint_of(gr_status status, gr_path path) {
    rng mixer = {.state = path.count * 8 + status};
    for (size_t i = 0; path.points && i < path.count; i++) {
        uint32_t point = 0;
        memcpy(&point, &path.points[i], sizeof point);
        mixer.state = (mixer.state ^ point) * UINT64_C(0xff51afd7ed558ccd);
        mixer.state ^= mixer.state >> 32;
    }
    return rng_next(&mixer) | 1;
}

static bool is_right(const trial *self, gr_status status, gr_path path, uint64_t *cost) {
    const gr_grid *grid = &self->course->grid;
    const query *asked = &self->course->queries[self->record->current];
    fault *why = &self->record->reason;
    if (asked->shortest == COST_UNKNOWN)
        return status == GR_NO_PATH || walk_path(grid, asked->start, asked->goal, path, cost, why);
    return judge_answer(grid, asked, self->solver->bound[grid->moves], status, path, cost, why);
}

/* Walking a path again would evict a fast solver's data, so an answer that is the same as one
 * already walked passes on its fingerprint. */
static bool accept_answer(trial *self, gr_status status, gr_path path) {
    trial_record *record = self->record;
    query_record *entry = &record->queries[record->current];
    if (status == GR_NO_MEMORY)
        return run_out_of_memory(self);
    if (entry->fingerprint && entry->fingerprint == fingerprint_of(status, path))
        return true;
    uint64_t cost = 0;
    if (!is_right(self, status, path, &cost)) {
        record->status = STATUS_WRONG;
        record->wrong_count = path.points ? MIN(path.count, MOST_WRONG_POINTS) : 0;
        for (size_t i = 0; i < record->wrong_count; i++)
            record->wrong_points[i] = path.points[i];
        return false;
    }
    entry->cost = entry->fingerprint ? entry->cost : cost;
    entry->fingerprint = fingerprint_of(status, path);
    return true;
}

/* Times one query, and checks its answer after the clock has stopped. */
static bool ask(trial *self, size_t index) {
    const query *asked = &self->course->queries[index];
    gr_point start = asked->start;
    gr_point goal = asked->goal;
    gr_search *search = self->search;
    gr_path path;
    self->record->current = index;
    int64_t began = now_ns();
    gr_status status = gr_find(search, start, goal, &path);
    int64_t elapsed = now_ns() - began;
    self->record->queries[index].ns += (double)elapsed;
    return accept_answer(self, status, path);
}

/* What the clock shows around no work at all, in the least disturbed of a few batches. */
static double clock_overhead_ns(void) {
    enum { BATCHES = 8, READINGS = 64 };
    int64_t least = INT64_MAX;
    for (int batch = 0; batch < BATCHES; batch++) {
        int64_t total = 0;
        for (int i = 0; i < READINGS; i++) {
            int64_t began = now_ns();
            total += now_ns() - began;
        }
        least = MIN(least, total);
    }
    return (double)least / READINGS;
}

static void shuffle_queries(trial *self, rng *dice) {
    query_record *entries = self->record->queries;
    for (uint32_t i = 0; i < self->course->query_count; i++) {
        uint32_t other = rng_below(dice, i + 1);
        entries[i].next = entries[other].next;
        entries[other].next = i;
    }
}

static void finish_pass(trial *self, size_t sweeps) {
    double overhead = clock_overhead_ns();
    double total = 0;
    for (size_t i = 0; i < self->course->query_count; i++) {
        double *ns = &self->record->queries[i].ns;
        *ns = fmax(*ns / (double)sweeps - overhead, LEAST_QUERY_NS);
        total += *ns;
    }
    self->record->pass_ns = total / (double)self->course->query_count;
}

/* Carries on from where it stopped the last time. */
static bool ask_spares(trial *self) {
    const course *track = self->course;
    int64_t began = now_ns();
    for (size_t i = 0; i < track->spare_count && ns_since(began) < FORGETTING_NS; i++)
        if (!ask(self, track->query_count + self->spares_asked++ % track->spare_count))
            return false;
    return true;
}

/* It takes the last queries of the coming sweep, as if one had just ended. */
static bool warm_up(trial *self) {
    int64_t began = now_ns();
    for (size_t i = self->course->query_count; i > 0 && ns_since(began) < WARM_UP_NS; i--)
        if (!ask(self, self->record->queries[i - 1].next))
            return false;
    return true;
}

static bool sweep_until_timed(trial *self, rng *dice) {
    size_t count = self->course->query_count;
    query_record *entries = self->record->queries;
    for (size_t i = 0; i < count; i++)
        entries[i].ns = 0;
    size_t sweeps = 0;
    for (int64_t began = now_ns(); sweeps == 0 || ns_since(began) < SHORTEST_PASS_NS; sweeps++) {
        if (!ask_spares(self))
            return false;
        for (size_t i = 0; i < count; i++)
            if (!ask(self, entries[i].next))
                return false;
        shuffle_queries(self, dice);
    }
    finish_pass(self, sweeps);
    return true;
}

/* Losing the processor once can double a short pass, and making it again costs little. */
static void timed_pass(trial *self) {
    rng dice = {.state = self->course->seed + self->record->round};
    shuffle_queries(self, &dice);
    if (!warm_up(self))
        return;
    int64_t first_began = now_ns();
    bool was_preempted = false;
    do {
        int64_t began = now_ns();
        int64_t work_began = processor_ns();
        if (!sweep_until_timed(self, &dice))
            return;
        was_preempted = (double)(processor_ns() - work_began) < UNDISTURBED_SHARE * ns_since(began);
    } while (was_preempted && ns_since(first_began) < RETRY_NS);
}

static void first_pass(trial *self) {
    for (size_t i = 0; i < self->course->query_count; i++)
        if (!ask(self, i))
            return;
    finish_pass(self, 1);
    uint64_t least = self->memory_before + (uint64_t)getpagesize();
    uint64_t peak = memory_peak();
    self->record->peak_bytes = MAX(peak, least) - self->memory_before;
}

static void count_work(trial *self) {
    trial_record *record = self->record;
    record->has_counters = self->solver->trace != NULL;
    for (size_t i = 0; record->has_counters && i < self->course->query_count; i++) {
        const query *asked = &self->course->queries[i];
        gr_trace trace = {0};
        gr_path path;
        record->current = i;
        gr_status status = gr_find_traced(self->search, asked->start, asked->goal, &path, &trace);
        if (!accept_answer(self, status, path))
            return;
        record->queries[i].counters = trace.counters;
    }
}

static void draw(trial *self) {
    trial_record *record = self->record;
    const query *asked = &self->course->queries[record->current];
    picture *drawing = picture_new(&self->course->grid, PICTURE_SIDE_SMALL);
    gr_trace trace = picture_trace(drawing);
    gr_path path;
    gr_status status = record->has_counters
                           ? gr_find_traced(self->search, asked->start, asked->goal, &path, &trace)
                           : gr_find(self->search, asked->start, asked->goal, &path);
    if (accept_answer(self, status, path)) {
        picture_add_path(drawing, path);
        picture_add_ends(drawing, asked->start, asked->goal);
        record->drawn = picture_write(drawing, record->picture_file, &record->reason);
    }
    picture_free(drawing);
}

/* glibc tunes these from the blocks freed so far, which here were the parent's. Fixed values give
 * every solver the allocator of a new process while it prepares, and of a warm one afterwards. */
enum { NEW_MMAP_THRESHOLD = 128 << 10, WARM_MMAP_THRESHOLD = 32 << 20 };

static void set_mmap_threshold(int bytes) {
    mallopt(M_MMAP_THRESHOLD, bytes);
    mallopt(M_TRIM_THRESHOLD, 2 * bytes);
}

static void prepare(trial *self) {
    set_mmap_threshold(NEW_MMAP_THRESHOLD);
    memory_reset_peak();
    self->memory_before = memory_held(getpid());
    int64_t began = now_ns();
    gr_status status = gr_prepare(self->solver, &self->course->grid, &self->map);
    if (status == GR_OK)
        status = gr_search_new(self->map, &self->search);
    self->record->prepare_ns = ns_since(began);
    set_mmap_threshold(WARM_MMAP_THRESHOLD);
    if (status != GR_OK)
        run_out_of_memory(self);
}

void trial_do(trial *self, trial_step step) {
    static void (*const steps[])(trial *) = {[STEP_PREPARE] = prepare,
                                             [STEP_FIRST_PASS] = first_pass,
                                             [STEP_COUNT] = count_work,
                                             [STEP_TIMED_PASS] = timed_pass,
                                             [STEP_DRAW] = draw};
    steps[step](self);
}
