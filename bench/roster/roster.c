#include "roster/roster.h"

#include "roster/part.h"
#include "roster/plugin.h"
#include "roster/program.h"

#include <string.h>

struct roster {
    GPtrArray *solvers; /* of const gr_solver */
    GPtrArray *origins; /* of each solver, or NULL */
    GPtrArray *parts, *notices;
    GPtrArray *owned;   /* the origins and their strings */
    fault mute_program; /* why a program did not give its solver's name; or empty */
};

static bool index_of(const roster *all, const char *name, guint *index) {
    for (*index = 0; *index < all->solvers->len; ++*index)
        if (strcmp(roster_at(all, *index)->name, name) == 0)
            return true;
    return false;
}

static void *keep(roster *all, void *block) {
    g_ptr_array_add(all->owned, block);
    return block;
}

static char *option_of(roster *all, const char *option, const char *value) {
    return keep(all, g_strconcat(option, "=", value, NULL));
}

static origin *new_origin(roster *all, const char *option, const char *value) {
    origin *from = keep(all, g_new0(origin, 1));
    from->loader = from->options[0] = option_of(all, option, value);
    return from;
}

static bool add(roster *all, const gr_solver *solver, const origin *from, fault *error) {
    guint rival = 0;
    if (from && index_of(all, solver->name, &rival))
        return roster_at(all, rival) == solver ||
               fail(error, "%s: there is a solver named %s already%s",
                    strchr(from->options[0], '=') + 1, solver->name,
                    is_from_part(from) ? "; rename the file, since its name is the part's" : "");
    g_ptr_array_add(all->solvers, (void *)solver);
    g_ptr_array_add(all->origins, (void *)from);
    return true;
}

static bool add_plugin(roster *all, const char *path, const origin *from, fault *error) {
    g_autoptr(GPtrArray) loaded = g_ptr_array_new();
    bool is_added = plugin_load(path, loaded, error);
    for (guint i = 0; is_added && i < loaded->len; i++) {
        const gr_solver *solver = loaded->pdata[i];
        if (!is_from_part(from) || gr_solver_supports(solver, GR_MOVES_4, false))
            is_added = add(all, solver, from, error); /* else its two parts do not fit together */
    }
    return is_added;
}

/* The solvers with this part and another, or with NULL the built-in ones of the other kind. */
static bool add_pairs(roster *all, const part *own, const part *other, bool is_example,
                      fault *error) {
    const part *list = own->is_list ? own : other, *heuristic = own->is_list ? other : own;
    fault cause;
    g_autofree char *plugin = link_parts(list, heuristic, &cause);
    if (!plugin)
        return fail(error, "%s: %s", own->path, cause.message);
    origin *from = new_origin(all, "--plugin", plugin);
    from->options[0] = option_of(all, "--part", own->path);
    from->options[1] = other ? option_of(all, "--part", other->path) : NULL;
    from->has_own_list = list;
    from->has_own_heuristic = heuristic;
    from->is_example = is_example;
    return add_plugin(all, plugin, from, error);
}

static bool add_part(roster *all, const char *path, bool is_example, fault *error) {
    part *added = part_new(path, error);
    if (!added)
        return false;
    g_ptr_array_add(all->parts, added);
    if (added->trouble.message[0])
        g_ptr_array_add(all->notices, g_strdup_printf("%s: in a short test by itself, it %s.", path,
                                                      added->trouble.message));
    bool is_added = add_pairs(all, added, NULL, is_example, error);
    for (guint i = 0; is_added && !is_example && i < all->parts->len; i++)
        if (((const part *)all->parts->pdata[i])->is_list != added->is_list)
            is_added = add_pairs(all, added, all->parts->pdata[i], false, error);
    return is_added;
}

bool roster_add_example(roster *all, const char *name, fault *error) {
    for (guint i = 0; i < all->parts->len; i++)
        if (g_str_equal(((const part *)all->parts->pdata[i])->name, name))
            return true;
    g_autofree char *path = find_example(name, error);
    return path && add_part(all, path, true, error);
}

const GPtrArray *roster_notices(const roster *all) {
    return all->notices;
}

static bool add_program(roster *all, const char *command, bool may_fail, fault *error) {
    bool has_failed = false;
    const gr_solver *solver = program_load(command, &has_failed, error);
    if (!solver || (has_failed && !may_fail))
        return false;
    if (has_failed)
        all->mute_program = *error;
    /* A stand-in's name may be taken too, but the program's failure is what to report. */
    fault unused;
    return add(all, solver, new_origin(all, "--program", command), has_failed ? &unused : error);
}

roster *roster_open(const outside_solvers *outside, bool is_for_race, fault *error) {
    roster *all = g_new(roster, 1);
    *all = (roster){.solvers = g_ptr_array_new(),
                    .origins = g_ptr_array_new(),
                    .parts = g_ptr_array_new_with_free_func((GDestroyNotify)part_free),
                    .notices = g_ptr_array_new_with_free_func(g_free),
                    .owned = g_ptr_array_new_with_free_func(g_free)};
    for (size_t i = 0; gr_solver_at(i); i++)
        add(all, gr_solver_at(i), NULL, error);
    bool is_open = true;
    for (char **path = outside->parts; is_open && path && *path; path++)
        is_open = add_part(all, *path, false, error);
    for (char **path = outside->plugins; is_open && path && *path; path++)
        is_open = add_plugin(all, *path, new_origin(all, "--plugin", *path), error);
    for (char **command = outside->programs; is_open && command && *command; command++)
        is_open = add_program(all, *command, is_for_race, error);
    if (is_open)
        return all;
    roster_free(all);
    return NULL;
}

void add_outside_words(GStrvBuilder *words, const outside_solvers *outside) {
    for (char **path = outside->parts; path && *path; path++)
        g_strv_builder_add_many(words, "--part", *path, NULL);
    for (char **path = outside->plugins; path && *path; path++)
        g_strv_builder_add_many(words, "--plugin", *path, NULL);
    for (char **command = outside->programs; command && *command; command++)
        g_strv_builder_add_many(words, "--program", *command, NULL);
}

static void hash_files(GChecksum *checksum, char **paths) {
    for (char **path = paths; path && *path; path++) {
        g_autoptr(GMappedFile) file = g_file_test(*path, G_FILE_TEST_IS_REGULAR)
                                          ? g_mapped_file_new(*path, FALSE, NULL)
                                          : NULL;
        if (file && g_mapped_file_get_length(file) > 0)
            g_checksum_update(checksum, (const guchar *)g_mapped_file_get_contents(file),
                              (gssize)g_mapped_file_get_length(file));
    }
}

char *hash_outside_solvers(const roster *all, const outside_solvers *outside) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; i < all->parts->len; i++)
        g_checksum_update(checksum, (const guchar *)((const part *)all->parts->pdata[i])->hash, -1);
    hash_files(checksum, outside->plugins);
    for (char **command = outside->programs; command && *command; command++) {
        g_auto(GStrv) words = NULL;
        g_shell_parse_argv(*command, NULL, &words, NULL);
        g_checksum_update(checksum, (const guchar *)*command, -1);
        hash_files(checksum, words);
    }
    return g_strdup(all->owned->len > 0 ? g_checksum_get_string(checksum) : "");
}

void roster_free(roster *all) {
    if (!all)
        return;
    g_ptr_array_unref(all->solvers);
    g_ptr_array_unref(all->origins);
    g_ptr_array_unref(all->parts);
    g_ptr_array_unref(all->notices);
    g_ptr_array_unref(all->owned);
    g_free(all);
}

const gr_solver *roster_at(const roster *all, size_t index) {
    return index < all->solvers->len ? all->solvers->pdata[index] : NULL;
}

/* The name without its "@W", for g_free. *weight is the W, or NULL. */
static char *split_weight(const roster *all, const char *name, const char **weight) {
    guint index = 0;
    const char *mark = index_of(all, name, &index) ? NULL : strrchr(name, '@');
    *weight = mark ? mark + 1 : NULL;
    return g_strndup(name, mark ? (size_t)(mark - name) : strlen(name));
}

const origin *roster_origin_of(const roster *all, const gr_solver *solver) {
    const char *weight = NULL;
    g_autofree char *stem = split_weight(all, solver->name, &weight);
    guint index = 0;
    return index_of(all, stem, &index) ? all->origins->pdata[index] : NULL;
}

static bool weigh(gr_solver *solver, const char *weight, fault *error) {
    return !weight || gr_solver_weigh(solver, weight) == GR_OK ||
           fail(error, "%s@%s: a weight is a number from 1 to %d", solver->name, weight,
                GR_MAX_WEIGHT);
}

static bool fail_unknown(const roster *all, const char *name, fault *error) {
    g_autofree char *family = g_strconcat(name, "/", NULL);
    for (guint i = 0; i < all->solvers->len; i++)
        if (g_str_has_prefix(roster_at(all, i)->name, family))
            return fail(
                error,
                "'%s' is a family of solvers; name one, such as %s, or race them all as '%s*'",
                name, roster_at(all, i)->name, family);
    if (all->mute_program.message[0])
        return fail(error, "'%s' may be the program that failed to start: %s", name,
                    all->mute_program.message);
    return fail(error, "unknown solver '%s'; 'gridrace list' names them all", name);
}

bool roster_find(const roster *all, const char *name, gr_solver *solver, fault *error) {
    const char *weight = NULL;
    g_autofree char *stem = split_weight(all, name, &weight);
    guint index = 0;
    if (!index_of(all, stem, &index))
        return fail_unknown(all, name, error);
    *solver = *roster_at(all, index);
    return weigh(solver, weight, error);
}

static void append_if_new(GArray *solvers, const gr_solver *solver) {
    for (guint i = 0; i < solvers->len; i++)
        if (strcmp(g_array_index(solvers, gr_solver, i).name, solver->name) == 0)
            return;
    g_array_append_vals(solvers, solver, 1);
}

static bool select_pattern(const roster *all, const char *pattern, GArray *solvers, fault *error) {
    const char *weight = NULL;
    g_autofree char *glob = split_weight(all, pattern, &weight);
    bool has_match = false;
    for (guint i = 0; i < all->solvers->len; i++) {
        gr_solver solver = *roster_at(all, i);
        if (!g_pattern_match_simple(glob, solver.name))
            continue;
        if (!weigh(&solver, weight, error))
            return false;
        append_if_new(solvers, &solver);
        has_match = true;
    }
    gr_solver unlisted; /* a suite may name a built-in solver that runs under no rule */
    if (!has_match && (has_match = gr_solver_named(pattern, &unlisted) == GR_OK))
        append_if_new(solvers, &unlisted);
    return has_match || fail_unknown(all, pattern, error);
}

bool roster_select(const roster *all, const char *patterns, GArray *solvers, fault *error) {
    /* A plug-in may put a comma in a name. */
    guint index = 0;
    if (index_of(all, patterns, &index))
        return select_pattern(all, patterns, solvers, error);
    g_autofree char *valid = g_utf8_make_valid(patterns, -1);
    g_auto(GStrv) list = g_strsplit(valid, ",", -1);
    bool has_pattern = false;
    for (char **pattern = list; *pattern; pattern++) {
        if (!*g_strstrip(*pattern))
            continue;
        if (!select_pattern(all, *pattern, solvers, error))
            return false;
        has_pattern = true;
    }
    return has_pattern || fail_unknown(all, patterns, error);
}
