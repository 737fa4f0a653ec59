/* A plug-in of solvers that each go wrong in one way. All start from A*'s right answer. */
#include "gridrace.h"
#include "measure/clock.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { MEGABYTE = 1 << 20, LATE_QUERY = 30, MOST_POINTS = 4096, MOST_REMEMBERED = 1 << 16 };

typedef struct state state;
typedef gr_status (*twist)(state *self, gr_path *path);

struct state {
    twist spoil;
    gr_grid grid;
    gr_map *map;
    gr_search *search;
    unsigned asked;
    gr_point start, goal;
    gr_point points[MOST_POINTS];
};

static gr_status behave(state *self, gr_path *path) {
    (void)self;
    (void)path;
    return GR_OK;
}

static gr_status crash(state *self, gr_path *path) {
    (void)raise(SIGABRT);
    return behave(self, path);
}

static gr_status crash_late(state *self, gr_path *path) {
    return self->asked > LATE_QUERY ? crash(self, path) : GR_OK;
}

static gr_status leave(state *self, gr_path *path) {
    _exit(behave(self, path));
}

static gr_status hang(state *self, gr_path *path) {
    sleep(60);
    return behave(self, path);
}

static gr_status hang_unless_from_corner(state *self, gr_path *path) {
    return self->start.x + self->start.y > 0 ? hang(self, path) : GR_OK;
}

static gr_status hang_late_unless_from_corner(state *self, gr_path *path) {
    enum { AFTER_THE_PACE = 14 }; /* queries of a millisecond */
    usleep(1000);
    return self->asked > AFTER_THE_PACE ? hang_unless_from_corner(self, path) : GR_OK;
}

/* For as long as the file that FAULTY_GATE names is there, and only on maps over 20 wide. */
static gr_status wait_at_gate(state *self, gr_path *path) {
    const char *gate = getenv("FAULTY_GATE");
    FILE *file = gate && self->grid.width > 20 ? fopen(gate, "r+") : NULL;
    if (!file)
        return GR_OK;
    (void)fprintf(file, "%d\n", (int)getpid());
    (void)fclose(file);
    return hang(self, path);
}

/* Its child leaves the session, keeps every file open, and writes its id to FAULTY_CHILD. */
static gr_status leave_child(state *self, gr_path *path) {
    int ready[2];
    if (self->asked > 1 || pipe(ready) != 0)
        return GR_OK;
    if (fork() == 0) {
        setsid();
        const char *name = getenv("FAULTY_CHILD");
        FILE *file = name ? fopen(name, "a") : NULL;
        if (file) {
            (void)fprintf(file, "%d\n", (int)getpid());
            (void)fclose(file);
        }
        _exit(write(ready[1], "", 1) == 1 && hang(self, path));
    }
    return read(ready[0], &(char){0}, 1) == 1 ? GR_OK : GR_FAILED;
}

static gr_status leave_child_and_crash(state *self, gr_path *path) {
    leave_child(self, path);
    return crash(self, path);
}

static gr_status leave_child_and_wait(state *self, gr_path *path) {
    leave_child(self, path);
    return wait_at_gate(self, path);
}

/* A query takes a millisecond the first time that this process sees it, and no time after that. */
static gr_status remember(state *self, gr_path *path) {
    static gr_point seen[MOST_REMEMBERED][2];
    static size_t count;
    gr_point ends[2] = {self->start, self->goal};
    for (size_t i = 0; i < count; i++)
        if (memcmp(seen[i], ends, sizeof ends) == 0)
            return GR_OK;
    memcpy(seen[count++ % MOST_REMEMBERED], ends, sizeof ends);
    usleep(1000);
    return behave(self, path);
}

static gr_call_times call_times;

/* Reports a first call during which it was stopped for 5 ms, and then works for 1 ms. */
static gr_status suspend(state *self, gr_path *path) {
    const struct timespec pause = {.tv_nsec = 5000000};
    int64_t began = now_ns();
    timer_t timer;
    timer_create(CLOCK_MONOTONIC,
                 &(struct sigevent){.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGCONT}, &timer);
    timer_settime(timer, 0, &(struct itimerspec){pause, pause}, NULL);
    (void)raise(SIGSTOP);
    timer_delete(timer);
    call_times.slowest_call = call_times.first_steps = ns_since(began);
    began = read_clock(CLOCK_THREAD_CPUTIME_ID);
    while (read_clock(CLOCK_THREAD_CPUTIME_ID) < began + 1000000)
        continue;
    return behave(self, path);
}

static gr_status chatter(state *self, gr_path *path) {
    (void)puts("CHATTER");
    (void)fflush(stdout);
    (void)fputs("CHATTER\n", stderr);
    return behave(self, path);
}

static char *touch(size_t megabytes) {
    size_t size = megabytes * MEGABYTE;
    char *block = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return block == MAP_FAILED ? NULL : memset(block, 1, size);
}

static gr_status eat(state *self, gr_path *path) {
    for (int i = 0; i < 1000; i++)
        touch(1);
    return hang(self, path);
}

/* 16 MiB at its peak, and none of it afterwards. */
static gr_status borrow(state *self, gr_path *path) {
    if (self->asked == 1)
        munmap(touch(16), (size_t)16 * MEGABYTE);
    return behave(self, path);
}

static gr_status scribble(state *self, gr_path *path) {
    *(volatile uint8_t *)self->grid.cells = 1;
    return behave(self, path);
}

static gr_status stop_short(state *self, gr_path *path) {
    path->count--;
    return behave(self, path);
}

static gr_status stop_short_late(state *self, gr_path *path) {
    return self->asked > LATE_QUERY ? stop_short(self, path) : GR_OK;
}

static gr_status deny(state *self, gr_path *path) {
    behave(self, path);
    return GR_NO_PATH;
}

/* Goes to the second waypoint and back first. */
static gr_status dither(state *self, gr_path *path) {
    memcpy(self->points, path->points, 2 * sizeof(gr_point));
    memcpy(self->points + 2, path->points, path->count * sizeof(gr_point));
    *path = (gr_path){self->points, path->count + 2};
    return GR_OK;
}

static gr_status find(void *context, gr_point start, gr_point goal, gr_path *path) {
    state *self = context;
    self->asked++;
    self->start = start;
    self->goal = goal;
    gr_status status = gr_find(self->search, start, goal, path);
    return status == GR_OK ? self->spoil(self, path) : status;
}

typedef struct {
    const char *name;
    twist spoil;
    bool cuts_corners;
} fault_kind;

static const fault_kind kinds[] = {
    {"test/right", behave, false},
    {"=test/\"it's\" `x` <b> #한글", behave, false},
    {"test/crash", crash, false},
    {"test/crash-late", crash_late, false},
    {"test/exit", leave, false},
    {"test/hang", hang, false},
    {"test/picky", hang_unless_from_corner, false},
    {"test/picky-late", hang_late_unless_from_corner, false},
    {"test/gate", wait_at_gate, false},
    {"test/fork", leave_child, false},
    {"test/fork-crash", leave_child_and_crash, false},
    {"test/fork-gate", leave_child_and_wait, false},
    {"test/remember", remember, false},
    {"test/suspended", suspend, false},
    {"test/slow-start", behave, false},
    {"test/unprepared", NULL, false},
    {"test/stale", behave, false},
    {"test/chatter", chatter, false},
    {"test/eat", eat, false},
    {"test/borrow", borrow, false},
    {"test/scribble", scribble, false},
    {"test/short", stop_short, false},
    {"test/short-late", stop_short_late, false},
    {"test/deny", deny, false},
    {"test/dither", dither, false},
    {"test/corner", behave, true},
};

static void *prepare(const gr_solver *solver, const gr_grid *grid) {
    const fault_kind *kind = solver->config;
    if (!kind->spoil) {
        (void)puts("cannot open\nmy.index");
        errno = ENOENT;
        return NULL;
    }
    if (strcmp(kind->name, "test/slow-start") == 0)
        usleep(100000);
    state *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->spoil = kind->spoil;
    self->grid = *grid;
    self->grid.moves = kind->cuts_corners ? GR_MOVES_8_ANY : grid->moves;
    gr_solver right;
    gr_solver_named("astar/heap/octile", &right);
    gr_prepare(&right, &self->grid, &self->map);
    gr_search_new(self->map, &self->search);
    return self;
}

static void free_prepared(void *prepared) {
    state *self = prepared;
    gr_search_free(self->search);
    gr_map_free(self->map);
    free(self);
}

/* The tests make one search a map, so the two share their state. */
static void *new_state(const void *prepared) {
    return (void *)prepared;
}

static void free_state(void *self) {
    (void)self;
}

static bool ignore_edit(void *prepared, const gr_grid *grid, const gr_rect *changed, size_t count) {
    return prepared && grid && changed && count;
}

const gr_solver *gr_plugin_solver(size_t index) {
    static gr_solver solvers[sizeof kinds / sizeof *kinds];
    if (index >= sizeof kinds / sizeof *kinds)
        return NULL;
    solvers[index] = (gr_solver){.abi_version = GR_ABI_VERSION,
                                 .bound = {[GR_MOVES_8] = GR_OPTIMAL},
                                 .config = &kinds[index],
                                 .prepare = prepare,
                                 .free_prepared = free_prepared,
                                 .new_state = new_state,
                                 .free_state = free_state,
                                 .find = find,
                                 .call_times = &call_times};
    if (strcmp(kinds[index].name, "test/stale") == 0)
        solvers[index].repair = ignore_edit;
    (void)snprintf(solvers[index].name, GR_NAME_SIZE, "%s", kinds[index].name);
    return &solvers[index];
}
