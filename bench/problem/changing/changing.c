#include "problem/changing/changing.h"

#include "check/verdict.h"
#include "formats/edit_script.h"
#include "formats/movingai.h"
#include "problem/path/path.h"

#include <stdlib.h>
#include <string.h>

static gr_status edit_map(const workload *load, size_t step, gr_map *map) {
    size_t count = 0;
    const gr_edit *edits = edit_script_step(load->own, step, &count);
    return count > 0 ? gr_map_edit(map, edits, count) : GR_OK;
}

static void edit_cells(const workload *load, size_t step, uint8_t *cells) {
    size_t count = 0;
    const gr_edit *edits = edit_script_step(load->own, step, &count);
    apply_edits(edits, count, cells, load->grid.width);
}

/* The steps from `first` to `last` of an episode. It borrows the cells of their edits. */
static workload *steps_between(const workload *load, size_t first, size_t last) {
    workload *part = workload_new(load->problem, &load->grid);
    edit_script *script = part->own = edit_script_new();
    if (first > steps_before(load, episode_of(load, first)))
        part->grid = grid_at_step(load, first - 1, &part->cells);
    for (size_t step = first; step <= last; step++) {
        size_t count = 0;
        const gr_edit *edits = edit_script_step(load->own, step, &count);
        g_array_append_vals(script->edits, edits, (unsigned)count);
        edit_script_end_step(script);
        g_array_append_vals(part->queries, query_at(load, step), 1);
    }
    end_episode(part);
    return part;
}

static GPtrArray *reduce(const workload *load, size_t step, gr_path wrong) {
    (void)wrong;
    GPtrArray *smaller = g_ptr_array_new_with_free_func((GDestroyNotify)workload_free);
    g_ptr_array_add(smaller, steps_between(load, step, step));
    g_ptr_array_add(smaller, steps_between(load, steps_before(load, episode_of(load, step)), step));
    return smaller;
}

typedef struct {
    GString *patches, *commands;
    unsigned patch_count;
} scenario_text;

static void write_edit(scenario_text *text, const gr_edit *edit) {
    size_t size = 0;
    char *map = movingai_write_map(&(gr_grid){edit->cells, edit->width, edit->height, 0}, &size);
    g_string_append_printf(text->patches, "patch %u%s", text->patch_count,
                           map ? strchr(map, '\n') : "\n");
    g_string_append_printf(text->commands, "P 0 %u %d %d\n", text->patch_count++, edit->x, edit->y);
    free(map);
}

static void write_query(scenario_text *text, const query *asked) {
    g_string_append_printf(text->commands, "Q 0 %d %d %d %d %.8f\n", asked->start.x, asked->start.y,
                           asked->goal.x, asked->goal.y,
                           asked->shortest == COST_NO_PATH ? PUBLISHED_NO_PATH
                                                           : cost_in_cells(asked->shortest));
}

/* Patches before the first query are not edits, so a query that needs no search comes first. */
static void write_episode(scenario_text *text, const workload *load, size_t episode) {
    const gr_grid *grid = &load->grid;
    write_edit(text, &(gr_edit){0, 0, grid->width, grid->height, grid->cells});
    write_query(text, &(query){.shortest = grid->cells[0] ? 0 : COST_NO_PATH});
    for (size_t step = steps_before(load, episode); step < steps_before(load, episode + 1);
         step++) {
        size_t count = 0;
        const gr_edit *edits = edit_script_step(load->own, step, &count);
        for (size_t i = 0; i < count; i++)
            write_edit(text, &edits[i]);
        write_query(text, query_at(load, step));
    }
}

static bool save(const workload *load, const char *stem, GStrvBuilder *arguments, fault *error) {
    g_autoptr(GString) patches = g_string_new(NULL);
    g_autoptr(GString) commands = g_string_new(NULL);
    scenario_text text = {patches, commands, 0};
    for (size_t episode = 0; episode < episode_count(load); episode++)
        write_episode(&text, load, episode);
    g_autofree char *path = g_strconcat(stem, ".scen", NULL);
    g_autofree char *patch_path = g_strconcat(stem, ".patch", NULL);
    g_autofree char *patch_name = g_path_get_basename(patch_path);
    g_autofree char *scenario_file =
        g_strdup_printf("version 2\nheight %d\nwidth %d\ncost 1 octile\npatch %s\ncommands\n%s",
                        load->grid.height, load->grid.width, patch_name, commands->str);
    g_autofree char *patch_file =
        g_strdup_printf("type patch\npatches %u\n%s", text.patch_count, patches->str);
    g_strv_builder_add(arguments, path);
    g_autoptr(GError) cause = NULL;
    return (g_file_set_contents(patch_path, patch_file, -1, &cause) &&
            g_file_set_contents(path, scenario_file, -1, &cause)) ||
           fail(error, "%s", cause->message);
}

const problem changing_problem = {
    .name = "changing",
    .title = "changing",
    .meaning = "The map is edited between queries; the next word is the kind of edit",
    .quantity = "edit per query",
    .quantities = "edits per query",
    .sweep = "edit-rate",
    .question = changing_question,
    .options = {[OPTION_EDITS] = {"edits", "KIND",
                                  "How a map changes: doors, builds or explore (doors)",
                                  check_edits},
                [OPTION_EDIT_RATE] = {"edit-rate", "R", "Edits per query, for doors and builds (1)",
                                      check_edit_rate}},
    .solvers = "astar/heap/NATURAL,astar/bucket/NATURAL,astar/fifo/NATURAL,jps/online,jps/plus,"
               "jps/landmarks,hpa,replan/*",
    .outline = changing_outline,
    .fill = changing_fill,
    .free_own = edit_script_unref,
    .edit_map = edit_map,
    .edit_cells = edit_cells,
    .ask = path_ask,
    .judge = judge_answer,
    .solve = path_solve,
    .reduce = reduce,
    .save = save};
