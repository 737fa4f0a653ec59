#include "roster/part.h"

#include "gridrace.h"
#include "home/home.h"
#include "measure/apart.h"
#include "roster/compiler.h"
#include "roster/part_check.h"
#include "roster/plugin.h"

#include <dlfcn.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { TEST_SECONDS = 3, LONGEST_NAME = 48 };

/* A suite may come from a stranger, so it can name no other code than that which ships. */
char *find_example(const char *name, fault *error) {
    g_autofree char *folder = home_path("plugins/parts"), *stem = g_strconcat(name, ".", NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *file; *name && files && (file = g_dir_read_name(files));)
        if (g_str_has_prefix(file, stem))
            return g_build_filename(folder, file, NULL);
    fail(error, "'%s' is not an example in %s; name a part of your own with --part", name, folder);
    return NULL;
}

static void add_object(GStrvBuilder *arguments, const part *self) {
    g_strv_builder_add(arguments, self->object);
    if (!g_str_has_suffix(self->path, ".c"))
        g_strv_builder_add(arguments, "-lstdc++");
}

static bool read_name(part *self, fault *error) {
    self->name = g_path_get_basename(self->path);
    if (!g_regex_match_simple(".\\.(c|cc|cpp|cxx)\\z", self->name, G_REGEX_RAW, 0))
        return fail(error, "a part is a source file whose name ends in .c, .cc, .cpp or .cxx");
    *strrchr(self->name, '.') = '\0';
    return (g_utf8_validate(self->name, -1, NULL) && !strpbrk(self->name, "@,*?;=") &&
            strlen(self->name) <= LONGEST_NAME) ||
           fail(error,
                "its name goes into solvers' names, so it must be up to %d bytes of UTF-8, with "
                "none of @,*?;=",
                LONGEST_NAME);
}

/* The part alone, as a library that stays loaded; or NULL. */
static void *load_alone(part *self, fault *error) {
    g_autofree char *whole = g_canonicalize_filename(self->path, NULL);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "-Wall", "-c", whole, NULL);
    if (!(self->hash = hash_source(whole, error)) ||
        !(self->object = compile(arguments, self->hash, ".o", error)))
        return NULL;
    add_object(arguments, self);
    g_strv_builder_add_many(arguments, "-shared", "-lm", NULL);
    g_autofree char *path = compile(arguments, "", ".so", error);
    int diverted = divert_stdout();
    void *library = path ? dlopen(path, RTLD_NOW | RTLD_LOCAL) : NULL;
    restore_stdout(diverted);
    if (path && !library)
        fail(error, "it cannot be loaded: %s", dlerror());
    return library;
}

static bool read_functions(part *self, void *library, part_functions *found, fault *error) {
    const struct {
        const char *name;
        void *place;
    } needed[] = {{"gr_list_new", &found->make},
                  {"gr_list_free", &found->release},
                  {"gr_list_clear", &found->clear},
                  {"gr_list_push", &found->push},
                  {"gr_list_pop", &found->pop}};
    const char *lacking = NULL;
    for (size_t i = G_N_ELEMENTS(needed); i-- > 0;) {
        void *address = dlsym(library, needed[i].name);
        memcpy(needed[i].place, &address, sizeof address);
        self->is_list |= address != NULL;
        lacking = address ? lacking : needed[i].name;
    }
    found->estimate = (__typeof__(found->estimate))dlsym(library, "gr_estimate");
    if (self->is_list == (found->estimate != NULL))
        return fail(error,
                    "a part includes gridrace_part.h, and defines either gr_estimate or the five "
                    "gr_list_ functions, without static; this has %s",
                    self->is_list ? "both" : "neither");
    const bool *needs_rising_keys = dlsym(library, "gr_list_needs_rising_keys");
    const gr_claim *claim = dlsym(library, "gr_estimate_claim");
    found->needs_rising_keys = needs_rising_keys && *needs_rising_keys;
    found->claim = claim ? *claim : GR_NO_CLAIM;
    self->claim = self->is_list ? found->needs_rising_keys : (int)found->claim;
    self->summary = dlsym(library, self->is_list ? "gr_list_summary" : "gr_estimate_summary");
    return !self->is_list || !lacking || fail(error, "an open list must also define %s", lacking);
}

static bool prepare_part(part *self, fault *error) {
    if (access(self->path, R_OK) != 0)
        return fail(error, "%s", g_strerror(errno));
    void *library = read_name(self, error) ? load_alone(self, error) : NULL;
    part_functions functions = {0};
    if (!library || !read_functions(self, library, &functions, error))
        return false;
    g_autofree char *mistake = run_apart(self->is_list ? check_open_list : check_heuristic,
                                         &functions, TEST_SECONDS, &self->trouble);
    return !mistake || !*mistake || fail(error, "%s", mistake);
}

part *part_new(const char *path, fault *error) {
    part *self = g_new0(part, 1);
    self->path = g_strdup(path);
    fault cause;
    if (prepare_part(self, &cause))
        return self;
    part_free(self);
    fail(error, "%s: %s", path, cause.message);
    return NULL;
}

void part_free(part *self) {
    g_free(self->path);
    g_free(self->name);
    g_free(self->hash);
    g_free(self->object);
    g_free(self);
}

static void add_taken(GStrvBuilder *arguments, char *argument) {
    g_strv_builder_add(arguments, argument);
    g_free(argument);
}

static void add_part(GStrvBuilder *arguments, const part *self) {
    const char *kind = self->is_list ? "LIST" : "HEURISTIC";
    g_autofree char *line =
        g_utf8_make_valid(self->summary ? self->summary : "A user's own part", -1);
    g_autofree char *name = g_strescape(self->name, NULL), *summary = g_strescape(line, NULL);
    add_taken(arguments, g_strdup_printf("-DPART_%s_NAME=\"%s\"", kind, name));
    add_taken(arguments, g_strdup_printf("-DPART_%s_SUMMARY=\"%s\"", kind, summary));
    add_taken(arguments, g_strdup_printf("-DPART_%s_CLAIM=%d", kind, self->claim));
    add_object(arguments, self);
}

static void add_built_in_lists(GStrvBuilder *arguments) {
    for (size_t i = 0; gr_solver_at(i); i++) {
        const char *list = gr_solver_at(i)->facts.open_list;
        const char *before = i > 0 ? gr_solver_at(i - 1)->facts.open_list : NULL;
        g_autofree char *name = g_strconcat("impls/open_lists/", list, ".c", NULL);
        if (gr_solver_at(i)->parts && g_strcmp0(list, before) != 0)
            add_taken(arguments, home_path(name));
    }
}

char *link_parts(const part *list, const part *heuristic, fault *error) {
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_autofree char *impls = home_path("impls"), *archive = home_library_path("libgridrace.a");
    g_autofree char *adapter = home_path("plugins/part_loop/heuristic.h");
    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) code = g_mapped_file_new(archive, FALSE, &cause);
    if (!code) {
        fail(error, "%s", cause->message);
        return NULL;
    }
    g_strv_builder_add_many(arguments, "-shared", "-I", impls, NULL);
    add_taken(arguments, home_path("plugins/part_loop/plugin.c"));
    if (list) {
        add_taken(arguments, home_path("plugins/part_loop/open_list.c"));
        add_part(arguments, list);
    } else {
        add_built_in_lists(arguments);
    }
    if (heuristic) {
        g_strv_builder_add_many(arguments, "-include", adapter, NULL);
        add_part(arguments, heuristic);
    }
    g_strv_builder_add_many(arguments, archive, "-lm", NULL);
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(code);
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
    return compile(arguments, hash, ".so", error);
}
