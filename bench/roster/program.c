#include "roster/program.h"

#include "base/moves.h"
#include "measure/clock.h"
#include "measure/process.h"
#include "roster/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define GREETING_SECONDS 10.0
#define EXPECTED_GREETING "expected a line such as 'solver mine 8=1', but got '%.60s'"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
enum { MOST_BANNER_LINES = 100, LONGEST_GREETING = 1024, LONGEST_POINT = 20 };

/* One process serves every map that its worker prepares, so all of the state is here. */
typedef struct {
    gr_solver solver;
    char **words;
    channel link;
    int errors; /* this process's stderr, from when the program started */
    size_t longest_line;
    GString *request;
    GArray *points;
} program;

static bool read_claim(char *word, gr_solver *solver, fault *why) {
    char *equals = strchr(word, '='), *end = NULL;
    gr_moves rule = GR_MOVES_8;
    if (g_str_equal(word, "terrain") || g_str_equal(word, "precomputes")) {
        solver->flags |= *word == 't' ? GR_TAKES_TERRAIN : GR_PRECOMPUTES;
        return true;
    }
    if (!equals)
        return fail(why, "'%s' in the greeting is not RULE=BOUND, terrain or precomputes", word);
    *equals++ = '\0';
    if (!read_moves(word, &rule, why))
        return false;
    solver->bound[rule] = g_str_equal(equals, "any") ? GR_UNBOUNDED : g_ascii_strtod(equals, &end);
    return !end ||
           (!*end && solver->bound[rule] >= GR_OPTIMAL && solver->bound[rule] < GR_UNBOUNDED) ||
           fail(why, "the bound '%s' in the greeting is neither 'any' nor 1 or more", equals);
}

/* Libraries and launchers print banners, so other lines may come first. */
static char *await_greeting(channel *link, fault *why) {
    g_autofree char *first = NULL;
    int64_t began = now_ns();
    fault cause = {"no greeting follows"};
    for (int i = 0; i < MOST_BANNER_LINES; i++) {
        double seconds = GREETING_SECONDS - ns_since(began) / NS_PER_SECOND;
        const char *line = channel_receive(link, LONGEST_GREETING, seconds, &cause);
        if (!line)
            break;
        line += g_str_has_prefix(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
        if (g_str_has_prefix(line, "solver "))
            return g_utf8_make_valid(line, -1);
        first = first ? first : g_utf8_make_valid(line, -1);
    }
    if (first)
        fail(why, EXPECTED_GREETING ", and then %s", first, cause.message);
    else
        *why = cause;
    return NULL;
}

static bool read_greeting(channel *link, gr_solver *solver, fault *why) {
    g_autofree char *valid = await_greeting(link, why);
    if (!valid)
        return false;
    g_auto(GStrv) words = g_regex_split_simple("\\s+", valid, 0, 0);
    if (g_strv_length(words) < 3 || g_strlcpy(solver->name, words[1], GR_NAME_SIZE) >= GR_NAME_SIZE)
        return fail(why, EXPECTED_GREETING, valid);
    for (char **word = words + 2; *word; word++)
        if (!read_claim(*word, solver, why))
            return false;
    return true;
}

/* It joins what the program itself wrote there. */
static void complain(const program *self, const fault *why) {
    (void)dprintf(self->errors, "%s\n", why->message);
    errno = 0;
}

/* A program that has gone shows why when it is read, so a failure to send needs no message. */
static const char *exchange(program *self, fault *why) {
    channel_send(&self->link, self->request);
    return channel_receive(&self->link, self->longest_line, INFINITY, why);
}

static void write_map(GString *text, const gr_grid *grid) {
    g_string_printf(text, "map %d %d %s\n", grid->width, grid->height, gr_moves_name(grid->moves));
    for (size_t i = 0, count = (size_t)grid->width * (size_t)grid->height; i < count; i++) {
        for (int unit = 100; unit > 0; unit /= 10)
            if (grid->cells[i] >= unit || unit == 1)
                g_string_append_c(text, (char)('0' + grid->cells[i] / unit % 10));
        g_string_append_c(text, (i + 1) % (size_t)grid->width ? ' ' : '\n');
    }
}

static bool start(program *self, fault *why) {
    self->errors = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    return channel_open(&self->link, self->words, false, why) &&
           read_greeting(&self->link, &(gr_solver){0}, why);
}

static void *prepare(const gr_solver *solver, const gr_grid *grid) {
    program *self = (program *)solver->config;
    fault why;
    self->longest_line =
        LONGEST_GREETING + LONGEST_POINT * (size_t)grid->width * (size_t)grid->height;
    write_map(self->request, grid);
    const char *line = self->link.process || start(self, &why) ? exchange(self, &why) : NULL;
    if (line && g_str_equal(line, "ready")) {
        channel_share_processor(&self->link);
        return self;
    }
    if (line)
        fail(&why, "expected 'ready', but got '%.60s'", line);
    complain(self, &why);
    return NULL;
}

/* Commas and brackets count as spaces, so that a list can be printed as the language prints it. */
static bool read_points(const char *text, GArray *points) {
    int16_t pair[2];
    size_t count = 0;
    g_array_set_size(points, 0);
    while (*(text += strspn(text, " \t,[]()"))) {
        char *end = NULL;
        long number = strtol(text, &end, 10);
        if (end == text || number < INT16_MIN || number > INT16_MAX)
            return false;
        pair[count++ % 2] = (int16_t)number;
        if (count % 2 == 0)
            g_array_append_vals(points, &(gr_point){pair[0], pair[1]}, 1);
        text = end;
    }
    return count % 2 == 0;
}

static gr_status find(void *state, gr_point from, gr_point to, gr_path *path) {
    program *self = state;
    fault why;
    g_string_printf(self->request, "find %d %d %d %d\n", from.x, from.y, to.x, to.y);
    const char *line = exchange(self, &why);
    if (line && g_str_has_prefix(line, "path") &&
        read_points(line + strlen("path"), self->points)) {
        *path = (gr_path){(const gr_point *)self->points->data, self->points->len};
        return path->count > 0 ? GR_OK : GR_NO_PATH;
    }
    if (line)
        fail(&why, "expected 'path' and pairs of whole numbers, but got '%.60s'", line);
    complain(self, &why);
    return GR_FAILED;
}

static void *share(const void *prepared) {
    return (void *)prepared;
}

static void keep(void *state) {
    (void)state;
}

static void name_after_command(gr_solver *solver, char **words) {
    g_autofree char *last = g_filename_display_basename(words[g_strv_length(words) - 1]);
    g_autofree char *name =
        g_utf8_substring(last, 0, MIN(g_utf8_strlen(last, -1), GR_NAME_SIZE / 5));
    (void)snprintf(solver->name, GR_NAME_SIZE, "program/%s", name);
    for (int rule = 0; rule < GR_MOVES_COUNT; rule++)
        solver->bound[rule] = GR_UNBOUNDED;
    solver->flags = GR_TAKES_TERRAIN;
}

const gr_solver *program_load(const char *command, bool *has_failed, fault *error) {
    static GSList *loaded;
    program *self = g_new(program, 1);
    loaded = g_slist_prepend(loaded, self);
    *self = (program){.solver = {.abi_version = GR_ABI_VERSION,
                                 .config = self,
                                 .prepare = prepare,
                                 .free_prepared = keep,
                                 .new_state = share,
                                 .free_state = keep,
                                 .find = find},
                      .request = g_string_new(NULL),
                      .points = g_array_new(FALSE, FALSE, sizeof(gr_point))};
    g_autoptr(GError) cause = NULL;
    channel link;
    if (!g_shell_parse_argv(command, NULL, &self->words, &cause))
        return fail(error, "--program: %s", cause->message), NULL;
    if (!channel_open(&link, self->words, true, error))
        return NULL;
    *has_failed = !read_greeting(&link, &self->solver, error);
    if (*has_failed) {
        name_after_command(&self->solver, self->words);
        g_autofree char *trouble = with_output(error->message, link.printed->str);
        fail(error, "%s: %s", command, trouble);
    }
    channel_close(&link);
    return &self->solver;
}
