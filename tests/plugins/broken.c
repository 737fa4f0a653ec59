/* A plug-in that prints as it comes and goes, and has the defect that BROKEN names. */
#include <errno.h>
#include <gridrace.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UNUSED __attribute__((unused))

__attribute__((constructor, destructor)) static void chatter(void) {
    (void)puts("CHATTER");
}

static bool has_defect(const char *name) {
    const char *defect = getenv("BROKEN");
    return defect && strcmp(defect, name) == 0;
}

static void *prepare(UNUSED const gr_solver *solver, UNUSED const gr_grid *grid) {
    errno = has_defect("memory") ? ENOMEM : 0;
    return NULL;
}

static void *new_state(UNUSED const void *prepared) {
    return NULL;
}

static gr_status find(UNUSED void *state, UNUSED gr_point start, UNUSED gr_point goal,
                      UNUSED gr_path *path) {
    return GR_NO_MEMORY;
}

const gr_solver *gr_plugin_solver(size_t index) {
    static gr_solver solver = {.abi_version = GR_ABI_VERSION, .name = "test/broken"};
    if (index > 0 && !has_defect("endless"))
        return NULL;
    solver.prepare = prepare;
    solver.new_state = new_state;
    solver.find = find;
    solver.free_prepared = free;
    solver.free_state = has_defect("function") ? NULL : free;
    solver.abi_version += has_defect("version");
    solver.bound[GR_MOVES_8] = has_defect("bound") ? NAN : GR_OPTIMAL;
    if (has_defect("name"))
        memset(solver.name, 'x', sizeof solver.name);
    if (has_defect("rival"))
        (void)snprintf(solver.name, sizeof solver.name, "astar/heap/octile");
    return has_defect("empty") ? NULL : &solver;
}
