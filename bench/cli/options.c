#include "cli/options.h"

#include "base/moves.h"
#include "formats/terrain.h"
#include "report/show.h"
#include "roster/plugin.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void notify(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = printable(text);
    (void)fprintf(stderr, "gridrace: %s\n", line);
}

exit_status finish_output(exit_status status) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        notify("cannot write to standard output: %s", g_strerror(errno));
        return STATUS_BAD_INPUT;
    }
    divert_stdout(); /* a plug-in may still print as it is unloaded */
    return status;
}

bool options_read_number(const char *option, const char *text, uint64_t low, uint64_t high,
                         uint64_t *number, fault *error) {
    guint64 value = 0;
    if (!g_ascii_string_to_unsigned(text, 10, low, high, &value, NULL))
        return fail(error, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                    option, low, high, text);
    *number = value;
    return true;
}

char *options_join_lists(char **lists) {
    return lists ? g_strjoinv(",", lists) : NULL;
}

/* GLib would keep only the last value of a repeated option, so it collects them all. */
typedef struct {
    const char *name;
    char **values, **destination;
} single_option;

static void free_single(void *option) {
    g_strfreev(((single_option *)option)->values);
    g_free(option);
}

static void add_option(GOptionContext *context, GPtrArray *singles, GOptionEntry entry) {
    if (entry.arg == G_OPTION_ARG_FILENAME) {
        single_option *added = g_new(single_option, 1);
        *added = (single_option){.name = entry.long_name, .destination = entry.arg_data};
        g_ptr_array_add(singles, added);
        entry.arg = G_OPTION_ARG_FILENAME_ARRAY;
        entry.arg_data = &added->values;
    }
    g_option_context_add_main_entries(context, (GOptionEntry[]){entry, {0}}, NULL);
}

static bool take_singles(const GPtrArray *singles, fault *error) {
    for (size_t i = 0; i < singles->len; i++) {
        const single_option *option = singles->pdata[i];
        if (option->values && option->values[1])
            return fail(error, "--%s takes one value, but is given more than once", option->name);
        if (option->values)
            *option->destination = g_strdup(option->values[0]);
    }
    return true;
}

static void show_help(const command *self, GOptionContext *context) {
    g_auto(GStrv) lines = g_strsplit(self->example, "\n", -1);
    for (char **line = lines; *line; line++)
        g_strstrip(*line);
    g_autofree char *example = g_strjoinv("\n  ", lines);
    g_autofree char *generated = g_option_context_get_help(context, FALSE, NULL);
    /* The lines after GLib's last heading are the options. */
    const char *entries = g_strrstr(generated, "Options:\n") + strlen("Options:\n");
    printf("Usage:\n  gridrace %s%s%s [OPTION...]\n\n%s\n\n"
           "Options (defaults are in parentheses):\n%sExample:\n  %s\n",
           self->name, *self->arguments ? " " : "", self->arguments, self->summary, entries,
           example);
}

bool options_parse(const command *self, const GOptionEntry *entries, unsigned shared, int argc,
                   char **argv, options *parsed, fault *error) {
    *parsed = (options){.moves = GR_MOVES_8};
    g_autofree char *moves = NULL;
    g_auto(GStrv) terrains = NULL;
    g_auto(GStrv) layers = NULL;
    gboolean wants_help = FALSE;
    g_autoptr(GPtrArray) singles = g_ptr_array_new_with_free_func(free_single);
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    for (const GOptionEntry *entry = entries; entry && entry->long_name; entry++)
        add_option(context, singles, *entry);
    if (shared & OPTION_MOVES)
        add_option(context, singles,
                   (GOptionEntry){"moves", 0, 0, G_OPTION_ARG_FILENAME, &moves,
                                  "Movement rule: 4, 8, 8-cut or 8-any (8)", "RULE"});
    if (shared & OPTION_TERRAIN) {
        add_option(context, singles,
                   (GOptionEntry){"terrain", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &terrains,
                                  "Costs of tiles, as in 'S=5,W=10,T=wall'", "COSTS"});
        add_option(context, singles,
                   (GOptionEntry){"layer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &layers,
                                  "A layer of a Tiled or LDtk map; may be repeated", "NAME"});
    }
    if (shared & OPTION_PLUGIN) {
        add_option(context, singles,
                   (GOptionEntry){"part", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &parsed->outside.parts,
                                  "Add an open list or heuristic, in C or C++; may be repeated",
                                  "FILE"});
        add_option(context, singles,
                   (GOptionEntry){"plugin", 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                                  &parsed->outside.plugins,
                                  "Load solvers from a shared library; may be repeated", "FILE"});
        add_option(context, singles,
                   (GOptionEntry){"program", 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                                  &parsed->outside.programs,
                                  "Add a solver in any language; may be repeated", "COMMAND"});
    }
    add_option(
        context, singles,
        (GOptionEntry){"help", 'h', 0, G_OPTION_ARG_NONE, &wants_help, "Show this help", NULL});
    add_option(context, singles,
               (GOptionEntry){G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY,
                              &parsed->arguments, NULL, NULL});

    g_autoptr(GError) problem = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &problem))
        return fail(error, "%s; see 'gridrace %s --help'", problem->message, self->name);
    if (wants_help) {
        show_help(self, context);
        g_clear_pointer(&context, g_option_context_free);
        exit((int)finish_output(STATUS_DONE));
    }
    if (!take_singles(singles, error))
        return false;
    if (!parsed->arguments)
        parsed->arguments = g_new0(char *, 1);
    parsed->argument_count = g_strv_length(parsed->arguments);
    parsed->moves_given = moves != NULL;
    parsed->terrain = options_join_lists(terrains);
    parsed->layers = options_join_lists(layers);
    terrain_table table;
    return (!moves || read_moves(moves, &parsed->moves, error)) &&
           terrain_from_option(parsed->terrain, &table, error);
}

void options_free(options *parsed) {
    g_strfreev(parsed->arguments);
    g_strfreev(parsed->outside.parts);
    g_strfreev(parsed->outside.plugins);
    g_strfreev(parsed->outside.programs);
    g_free(parsed->terrain);
    g_free(parsed->layers);
    *parsed = (options){0};
}
