#include "cli/answer.h"

#include "check/walk.h"
#include "report/show.h"

#include <glib.h>
#include <jansson.h>
#include <stdio.h>
#include <string.h>

static char *put_number(char *out, unsigned number) {
    if (number >= 10)
        out = put_number(out, number / 10);
    *out = (char)('0' + number % 10);
    return out + 1;
}

/* A path may have millions of points, and printf would take longer than finding them. */
static void print_point(const char *before, gr_point point, const char *after) {
    char text[32];
    char *out = put_number(stpcpy(text, before), (unsigned)point.x);
    *out++ = ',';
    out = stpcpy(put_number(out, (unsigned)point.y), after);
    (void)fwrite(text, 1, (size_t)(out - text), stdout);
}

static bool goes_straight_on(gr_point a, gr_point b, gr_point c) {
    int in_x = b.x - a.x, in_y = b.y - a.y;
    int out_x = c.x - b.x, out_y = c.y - b.y;
    return in_x * out_y == in_y * out_x && in_x * out_x + in_y * out_y > 0;
}

void print_answer(const answer *found) {
    if (found->cost == COST_NO_PATH) {
        printf("no path\n");
        return;
    }
    g_autofree char *name = printable(found->solver->name);
    printf("solver  %s\ncost    %.6f\nsteps   %zu\npath   ", name, cost_in_cells(found->cost),
           path_cells(found->path, NULL) - 1);
    const gr_point *points = found->path.points;
    for (size_t i = 0; i < found->path.count; i++)
        if (i == 0 || i == found->path.count - 1 ||
            !goes_straight_on(points[i - 1], points[i], points[i + 1]))
            print_point(" ", points[i], "");
    printf("\n");
}

static void set_counter(json_t *object, const char *key, uint64_t value, const answer *found) {
    json_object_set_new(object, key,
                        found->counters ? json_integer((json_int_t)value) : json_null());
}

void print_answer_json(const answer *found) {
    bool has_path = found->cost != COST_NO_PATH;
    json_t *facts = json_pack("{ss ss so}", "status", has_path ? "found" : "no_path", "solver",
                              found->solver->name, "cost",
                              has_path ? json_real(cost_in_cells(found->cost)) : json_null());
    gr_counters counters = found->counters ? *found->counters : (gr_counters){0};
    set_counter(facts, "expanded", counters.expanded, found);
    set_counter(facts, "pushed", counters.pushed, found);
    set_counter(facts, "popped", counters.popped, found);
    set_counter(facts, "list_work", counters.list_work, found);
    set_counter(facts, "peak_open", counters.peak_open, found);
    printf("{");
    json_dumpf(facts, stdout, JSON_EMBED);
    json_decref(facts);

    size_t count = path_cells(found->path, NULL);
    g_autofree gr_point *cells = g_new(gr_point, count);
    path_cells(found->path, cells);
    printf(", \"path\": [");
    for (size_t i = 0; i < count; i++)
        print_point(i ? ",[" : "[", cells[i], "]");
    printf("]}\n");
}
