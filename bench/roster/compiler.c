#include "roster/compiler.h"

#include "gridrace.h"
#include "home/home.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

static char **command_with(const char *const *arguments) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_auto(GStrv) flags = NULL;
    g_shell_parse_argv(this_build.flags, NULL, &flags, NULL);
    g_autofree char *include = home_path("impls/include"), *own = home_library_path("gridrace");
    g_autofree char *wider = g_strdup_printf("@%s/%s.flags", own, gr_instruction_set());
    g_strv_builder_add(words, this_build.compiler_path);
    g_strv_builder_addv(words, (const char **)flags);
    g_strv_builder_add_many(words, "-I", include, "-I", own, "-fPIC", "-fvisibility=hidden",
                            "-fno-semantic-interposition", "-flto=auto", NULL);
    if (g_file_test(wider + 1, G_FILE_TEST_EXISTS))
        g_strv_builder_add(words, wider);
    g_strv_builder_addv(words, (const char **)arguments);
    return g_strv_builder_end(words);
}

static bool run_compiler(const char *const *arguments, char **output, fault *error) {
    g_auto(GStrv) command = command_with(arguments);
    g_autoptr(GError) cause = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, command, NULL, G_SPAWN_DEFAULT, NULL, NULL, output, NULL, &status,
                      &cause))
        return fail(error, "a part needs a compiler: %s", cause->message);
    return status == 0 || fail(error, "it does not compile; the compiler says why above");
}

char *hash_source(const char *path, fault *error) {
    g_autofree char *text = NULL;
    return run_compiler((const char *const[]){"-E", "-P", "-w", path, NULL}, &text, error)
               ? g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1)
               : NULL;
}

char *compile(GStrvBuilder *arguments, const char *contents, const char *suffix, fault *error) {
    g_auto(GStrv) given = g_strv_builder_end(arguments);
    g_auto(GStrv) command = command_with((const char *const *)given);
    g_autofree char *line = g_strjoinv("\n", command);
    g_autofree char *all = g_strjoin("\n", line, this_build.compiler, contents, NULL);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, all, -1);
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "gridrace", NULL);
    g_autofree char *path = g_strdup_printf("%s/%.32s%s", folder, hash, suffix);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);

    /* Shards of a run may compile the same file at once. */
    g_autofree char *draft = g_strconcat(path, ".XXXXXX", NULL), *output = NULL;
    int file = g_mkdir_with_parents(folder, 0700) == 0 ? g_mkstemp(draft) : -1;
    if (file < 0) {
        fail(error, "%s: %s; XDG_CACHE_HOME names another folder", folder, g_strerror(errno));
        return NULL;
    }
    close(file);
    g_strv_builder_addv(arguments, (const char **)given);
    g_strv_builder_add_many(arguments, "-o", draft, NULL);
    g_auto(GStrv) whole = g_strv_builder_end(arguments);
    bool is_made = run_compiler((const char *const *)whole, &output, error) &&
                   (g_rename(draft, path) == 0 || fail(error, "%s: %s", path, g_strerror(errno)));
    (void)g_remove(draft);
    return is_made ? g_steal_pointer(&path) : NULL;
}
