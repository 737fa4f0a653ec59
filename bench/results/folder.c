#include "results/folder.h"

#include "results/csv_rows.h"
#include "results/json_records.h"
#include "results/upgrade.h"

#include <math.h>
#include <string.h>

char *row_key(uint32_t race_number, const char *solver) {
    return g_strdup_printf("%u %s", race_number, solver);
}

int compare_race_numbers(const void *a, const void *b) {
    return (int)((const race_result *)a)->number - (int)((const race_result *)b)->number;
}

static int by_place(const void *a, const void *b) {
    return (int)((const solver_result *)a)->place - (int)((const solver_result *)b)->place;
}

static race_result *find_race(const run_folder *folder, uint32_t number) {
    race_result key = {.number = number};
    return bsearch(&key, folder->races, folder->race_count, sizeof key, compare_race_numbers);
}

static bool read_race(const json_t *stored, const char *path, results_storage *storage,
                      race_result *race, fault *error) {
    if (!record_from_json(stored, race_fields, race, storage, path, error))
        return false;
    upgrade_race(race);
    /* Once more, so that what the file has replaces what was worked out. */
    record_from_json(stored, race_fields, race, storage, path, error);
    if (!json_object_get(stored, "table") && !json_object_get(stored, "baseline") &&
        !json_object_get(stored, "brief"))
        race->table = NULL;
    return true;
}

static bool read_races(const json_t *races, const char *path, results_storage *storage,
                       run_folder *folder, fault *error) {
    if (!json_is_array(races))
        return fail(error, "%s: 'races' is missing or damaged", path);
    folder->race_count = json_array_size(races);
    folder->races = storage_adopt(storage, g_new0(race_result, folder->race_count + 1));
    for (size_t i = 0; i < folder->race_count; i++) {
        race_result *race = &folder->races[i];
        *race = (race_result){.folder = folder->facts.folder, .problem = "path"};
        if (!read_race(json_array_get(races, i), path, storage, race, error))
            return false;
        if (race->query_count == 0 || (i > 0 && race->number <= race[-1].number))
            return fail(error, "%s: race %u is out of order or has no queries", path, race->number);
    }
    return true;
}

/* Leaves facts->terms NULL if the file has no such list. */
static bool read_terms(const json_t *terms, const char *path, results_storage *storage,
                       run_facts *facts, fault *error) {
    if (!terms)
        return true;
    if (!json_is_array(terms))
        return fail(error, "%s: 'terms' is damaged", path);
    facts->term_count = json_array_size(terms);
    facts->terms = storage_adopt(storage, g_new0(term, facts->term_count + 1));
    for (size_t i = 0; i < facts->term_count; i++)
        if (!record_from_json(json_array_get(terms, i), term_fields, &facts->terms[i], storage,
                              path, error))
            return false;
    return true;
}

static bool read_run(results_storage *storage, run_folder *folder, fault *error) {
    run_facts *facts = &folder->facts;
    g_autofree char *path = g_build_filename(facts->folder, RUN_FILE, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return fail(error, "%s: not a folder of results: it has no " RUN_FILE, facts->folder);
    json_error_t cause;
    json_auto_t *root = json_load_file(path, 0, &cause);
    if (!root)
        return fail(error, "%s:%d: %s", path, MAX(cause.line, 1), cause.text);
    json_int_t format = json_integer_value(json_object_get(root, "format_version"));
    if (format < 1 || format > RESULTS_FORMAT)
        return fail(error, "%s: the format version is %lld, and this program reads 1 to %d", path,
                    format, RESULTS_FORMAT);
    facts->format = (uint32_t)format;
    if (!record_from_json(root, run_fields, facts, storage, path, error))
        return false;
    if (facts->shard < 1 || facts->shard > facts->shard_count || facts->shard_count > MAX_SHARDS)
        return fail(error, "%s: there is no shard %u/%u", path, facts->shard, facts->shard_count);
    return read_terms(json_object_get(root, "terms"), path, storage, facts, error) &&
           read_races(json_object_get(root, "races"), path, storage, folder, error);
}

/* A report embeds its pictures, so results from a stranger must not reach outside their folder. */
static bool has_picture(const char *folder, const char *picture) {
    g_autofree char *path = g_build_filename(folder, picture, NULL);
    g_autofree char *real_path = realpath(path, NULL);
    g_autofree char *real_folder = realpath(folder, NULL);
    return real_path && real_folder && g_str_has_prefix(real_path, real_folder) &&
           real_path[strlen(real_folder)] == '/' && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static const char *flaw_of(const summary_row *row, const race_result *race) {
    const solver_result *result = &row->result;
    if (!race || strcmp(race->map, row->race.map) != 0 || race->moves != row->race.moves ||
        race->query_count > row->queries)
        return "the row matches no race in " RUN_FILE;
    if (result->status == STATUS_OK && (!(result->mean_ns > 0) || result->passes_ns.count == 0))
        return "the status is ok, but there is no time";
    return NULL;
}

static bool read_summary(results_storage *storage, run_folder *folder, fault *error) {
    g_autofree char *path = g_build_filename(folder->facts.folder, SUMMARY_FILE, NULL);
    g_autoptr(row_reader) reader = row_reader_open(path, summary_fields, storage, error);
    if (!reader)
        return false;
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(summary_row));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    while (row_reader_has_more(reader)) {
        summary_row row = {.race.problem = "path", .result = blank_result};
        if (!row_reader_next(reader, &row, error))
            return false;
        const char *flaw = flaw_of(&row, find_race(folder, row.race.number));
        if (flaw)
            return row_reader_fail(reader, flaw, error);
        if (!g_hash_table_add(seen, row_key(row.race.number, row.result.solver)))
            return row_reader_fail(reader, "this race and solver already have a row", error);
        if (*row.result.picture && !has_picture(folder->facts.folder, row.result.picture))
            row.result.picture = "";
        g_array_append_val(rows, row);
    }
    folder->rows = storage_adopt(storage, g_array_steal(rows, &folder->row_count));
    return true;
}

static bool read_queries_of(summary_row *row, row_reader *reader, results_storage *storage,
                            fault *error) {
    g_autoptr(GArray) queries = g_array_new(FALSE, FALSE, sizeof(query_result));
    while (queries->len < row->queries) {
        query_row next = {.result = blank_query};
        next.result.episode = queries->len + 1;
        if (!row_reader_next(reader, &next, error))
            return false;
        if (next.race.number != row->race.number || strcmp(next.solver, row->result.solver) != 0)
            return row_reader_fail(reader, "the rows do not follow " SUMMARY_FILE, error);
        if (!(next.result.ns > 0))
            return row_reader_fail(reader, "the query has no time", error);
        g_array_append_val(queries, next.result);
    }
    void *spacious = g_array_steal(queries, &row->result.query_count);
    row->result.queries = storage_adopt(storage, g_renew(query_result, spacious, row->queries));
    return true;
}

static bool read_queries(results_storage *storage, run_folder *folder, fault *error) {
    g_autofree char *path = g_build_filename(folder->facts.folder, QUERIES_FILE, NULL);
    g_autoptr(row_reader) reader = row_reader_open(path, query_fields, storage, error);
    if (!reader)
        return false;
    for (size_t i = 0; i < folder->row_count; i++)
        if (folder->rows[i].result.status == STATUS_OK &&
            !read_queries_of(&folder->rows[i], reader, storage, error))
            return false;
    folder->queries_size = row_reader_offset(reader);
    return true;
}

static void deal_rows_to_races(results_storage *storage, run_folder *folder) {
    for (size_t i = 0; i < folder->row_count; i++) {
        race_result *race = find_race(folder, folder->rows[i].race.number);
        race->solvers = g_renew(solver_result, race->solvers, race->solver_count + 1);
        race->solvers[race->solver_count++] = folder->rows[i].result;
    }
    for (size_t i = 0; i < folder->race_count; i++) {
        race_result *race = &folder->races[i];
        if (storage_adopt(storage, race->solvers))
            qsort(race->solvers, race->solver_count, sizeof *race->solvers, by_place);
    }
}

bool folder_read(const char *path, results_storage *storage, run_folder *folder, fault *error) {
    *folder = (run_folder){.facts.folder = storage_text(storage, path)};
    if (!read_run(storage, folder, error) || !read_summary(storage, folder, error) ||
        !read_queries(storage, folder, error))
        return false;
    deal_rows_to_races(storage, folder);
    run_facts *facts = &folder->facts;
    for (size_t i = 0; i < folder->race_count; i++)
        upgrade_rows(&folder->races[i], facts->format, storage);
    if (!facts->terms)
        facts->terms = storage_adopt(
            storage, terms_of_races(folder->races, folder->race_count, &facts->term_count));
    return true;
}
