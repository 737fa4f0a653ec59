#include "roster/plugin.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Past this, gr_plugin_solver is taken to ignore its index. */
enum { MAX_PLUGIN_SOLVERS = 1000 };

typedef const gr_solver *(*plugin_entry)(size_t index);

int divert_stdout(void) {
    (void)fflush(stdout);
    int diverted = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return diverted;
}

void restore_stdout(int diverted) {
    (void)fflush(stdout);
    dup2(diverted, STDOUT_FILENO);
    close(diverted);
}

static const char *missing_function(const gr_solver *solver) {
    return !solver->prepare         ? "prepare"
           : !solver->free_prepared ? "free_prepared"
           : !solver->new_state     ? "new_state"
           : !solver->free_state    ? "free_state"
           : !solver->find          ? "find"
                                    : NULL;
}

static bool check_solver(const char *path, const gr_solver *solver, fault *error) {
    if (solver->abi_version != GR_ABI_VERSION)
        return fail(error,
                    "%s: built for ABI version %u, but this program takes version %d; rebuild it "
                    "with this program's gridrace.h",
                    path, solver->abi_version, GR_ABI_VERSION);
    if (!solver->name[0] || !memchr(solver->name, '\0', GR_NAME_SIZE) ||
        !g_utf8_validate(solver->name, -1, NULL))
        return fail(error, "%s: a solver's name must be 1 to %d bytes of UTF-8", path,
                    GR_NAME_SIZE - 1);
    if (missing_function(solver))
        return fail(error, "%s: %s has no %s function", path, solver->name,
                    missing_function(solver));
    for (int rule = 0; rule < GR_MOVES_COUNT; rule++)
        if (solver->bound[rule] != GR_DOES_NOT_RUN && !(solver->bound[rule] >= GR_OPTIMAL))
            return fail(error, "%s: %s has a bound of %g under rule %s; it must be 0, or 1 or more",
                        path, solver->name, solver->bound[rule], gr_moves_name(rule));
    return true;
}

static bool load(const char *path, GPtrArray *solvers, fault *error) {
    /* A whole path keeps the loader from looking in the system's folders. */
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    void *library = dlopen(whole, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return fail(error, "%s: cannot load the plug-in: %s", path, dlerror());
    plugin_entry entry = (plugin_entry)dlsym(library, "gr_plugin_solver");
    if (!entry)
        return fail(error, "%s: not a plug-in: it lacks the symbol gr_plugin_solver", path);
    for (size_t i = 0; i <= MAX_PLUGIN_SOLVERS; i++) {
        const gr_solver *solver = entry(i);
        if (!solver)
            return i > 0 || fail(error, "%s: gr_plugin_solver(0) gives no solver", path);
        if (!check_solver(path, solver, error))
            return false;
        g_ptr_array_add(solvers, (void *)solver);
    }
    return fail(error, "%s: gr_plugin_solver must return NULL after its last solver", path);
}

bool plugin_load(const char *path, GPtrArray *solvers, fault *error) {
    int diverted = divert_stdout();
    bool ok = load(path, solvers, error);
    restore_stdout(diverted);
    return ok;
}
