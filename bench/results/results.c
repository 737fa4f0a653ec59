/* Merges run folders, and names the shards that are missing, repeated or unfinished. */
#include "results/results.h"

#include "home/home.h"
#include "results/folder.h"
#include "results/upgrade.h"

#include <string.h>

typedef struct {
    results_storage *storage;
    GArray *runs, *races;
    GPtrArray *notices;
} merger;

static void add_notice(merger *merged, char *sentence) {
    storage_adopt(merged->storage, sentence);
    if (!g_ptr_array_find_with_equal_func(merged->notices, sentence, g_str_equal, NULL))
        g_ptr_array_add(merged->notices, sentence);
}

static void add_stored_notices(merger *merged, const run_folder *folder) {
    g_auto(GStrv) lines = g_strsplit(folder->facts.notices, "\n", -1);
    for (char **line = lines; *line; line++)
        add_notice(merged, g_strdup(*line));
    for (const race_result *race = folder->races; race < folder->races + folder->race_count; race++)
        if (race->is_trivial)
            add_notice(merged, g_strdup_printf(
                                   "There is nothing to search on %s under rule %s: every query "
                                   "starts at its goal or has an end on a wall. No solver is "
                                   "ranked there.",
                                   race->map, gr_moves_name(race->moves)));
}

static bool is_same_run(const run_facts *a, const run_facts *b) {
    return strcmp(a->plan_hash, b->plan_hash) == 0 && a->shard_count == b->shard_count;
}

bool is_same_problem(const race_result *a, const race_result *b) {
    return g_str_equal(a->problem, b->problem) && g_str_equal(a->variant, b->variant) &&
           a->intensity == b->intensity;
}

const solver_result *row_named(const race_result *race, const char *solver) {
    for (size_t s = 0; s < race->solver_count; s++)
        if (g_str_equal(race->solvers[s].solver, solver))
            return &race->solvers[s];
    return NULL;
}

static int by_shard(const void *a, const void *b) {
    return (int)((const run_folder *)a)->facts.shard - (int)((const run_folder *)b)->facts.shard;
}

/* Lists the shards strictly between two that are present. */
static void append_gap(GString *missing, uint32_t before, uint32_t after, uint32_t count) {
    if (after <= before + 1)
        return;
    g_string_append_printf(missing, "%s%u/%u", missing->len ? ", " : "", before + 1, count);
    if (after > before + 2)
        g_string_append_printf(missing, "%s%u/%u", after > before + 3 ? " to " : ", ", after - 1,
                               count);
}

static void add_folder(merger *merged, const run_folder *folder, GArray *races) {
    const run_facts *facts = &folder->facts;
    g_array_append_val(merged->runs, *facts);
    add_stored_notices(merged, folder);
    for (size_t i = 0; i < folder->race_count; i++)
        if (folder->races[i].solver_count > 0)
            g_array_append_val(races, folder->races[i]);
    if (folder->row_count < facts->planned_rows)
        add_notice(merged, g_strdup_printf("The run is unfinished: shard %u/%u has %zu of its %u "
                                           "rows. 'gridrace run --resume' completes it.",
                                           facts->shard, facts->shard_count, folder->row_count,
                                           facts->planned_rows));
}

static void merge_shards(merger *merged, GArray *shards) {
    g_array_sort(shards, by_shard); /* stable, so the first of a repeated shard stays first */
    g_autoptr(GArray) races = g_array_new(FALSE, FALSE, sizeof(race_result));
    g_autoptr(GString) missing = g_string_new(NULL);
    uint32_t count = g_array_index(shards, run_folder, 0).facts.shard_count;
    uint32_t previous = 0;
    for (size_t i = 0; i < shards->len; i++) {
        const run_folder *folder = &g_array_index(shards, run_folder, i);
        uint32_t shard = folder->facts.shard;
        if (shard == previous)
            add_notice(merged, g_strdup_printf("Shard %u/%u is repeated: %s is left out.", shard,
                                               count, folder->facts.folder));
        else
            add_folder(merged, folder, races);
        append_gap(missing, previous, shard, count);
        previous = shard;
    }
    append_gap(missing, previous, count + 1, count);
    if (missing->len)
        add_notice(merged, g_strdup_printf("Shards are missing: %s.", missing->str));
    g_array_sort(races, compare_race_numbers);
    upgrade_layout((race_result *)races->data, races->len);
    g_array_append_vals(merged->races, races->data, races->len);
}

/* Moves the first folder, and the others of its run, to a list of their own. */
static GArray *take_one_run(GArray *folders) {
    GArray *shards = g_array_new(FALSE, FALSE, sizeof(run_folder));
    run_facts first = g_array_index(folders, run_folder, 0).facts;
    unsigned kept = 0;
    for (size_t i = 0; i < folders->len; i++) {
        run_folder folder = g_array_index(folders, run_folder, i);
        if (is_same_run(&first, &folder.facts))
            g_array_append_val(shards, folder);
        else
            g_array_index(folders, run_folder, kept++) = folder;
    }
    g_array_set_size(folders, kept);
    return shards;
}

static bool read_one(const char *path, results_storage *storage, GArray *folders, fault *error) {
    g_array_set_size(folders, folders->len + 1);
    return folder_read(path, storage, &g_array_index(folders, run_folder, folders->len - 1), error);
}

/* A folder that holds no run of its own stands for the shard-* folders in it. */
static bool read_run_or_shards(const char *path, results_storage *storage, GArray *folders,
                               fault *error) {
    unsigned before = folders->len;
    g_autoptr(GDir) entries = holds_results(path) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        const char *shard = storage_adopt(storage, g_build_filename(path, name, NULL));
        if (g_str_has_prefix(name, "shard-") && holds_results(shard) &&
            !read_one(shard, storage, folders, error))
            return false;
    }
    return folders->len > before || read_one(path, storage, folders, error);
}

bool results_read(const char *const *folders, size_t count, results *all, fault *error) {
    results_storage *storage = storage_new();
    *all = (results){.storage = storage};
    g_autoptr(GArray) unmerged = g_array_new(FALSE, FALSE, sizeof(run_folder));
    for (size_t i = 0; i < count; i++)
        if (!read_run_or_shards(folders[i], storage, unmerged, error))
            return false;

    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(run_facts));
    g_autoptr(GArray) races = g_array_new(FALSE, FALSE, sizeof(race_result));
    g_autoptr(GPtrArray) notices = g_ptr_array_new();
    merger merged = {.storage = storage, .runs = runs, .races = races, .notices = notices};
    size_t separate_runs = 0;
    for (; unmerged->len > 0; separate_runs++) {
        g_autoptr(GArray) shards = take_one_run(unmerged);
        merge_shards(&merged, shards);
    }
    if (separate_runs > 1)
        add_notice(&merged, g_strdup_printf("These are %zu separate runs, not the shards of one.",
                                            separate_runs));
    all->runs = storage_adopt(storage, g_array_steal(runs, &all->run_count));
    all->races = storage_adopt(storage, g_array_steal(races, &all->race_count));
    all->notices = storage_adopt(storage, g_ptr_array_steal(notices, &all->notice_count));
    return true;
}

void results_free(results *all) {
    storage_free(all->storage);
    *all = (results){0};
}
