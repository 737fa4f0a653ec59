#include "results/store.h"

#include "home/home.h"
#include "results/csv_rows.h"
#include "results/folder.h"
#include "results/json_records.h"
#include "results/location.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* The workers of a run that was just killed hold its lock for a moment. */
enum { LOCK_TRIES = 20, LOCK_PAUSE_US = 50000 };

struct store {
    char *folder;
    int lock;
    json_t *run;
    GString *summary;
    off_t queries_size;
    GHashTable *finished; /* row keys */
    bool has_faults;
};

static bool replace_file(const store *out, const char *name, const char *text, fault *error) {
    g_autofree char *path = g_build_filename(out->folder, name, NULL);
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents_full(path, text, -1,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    0666, &cause) ||
           fail(error, "%s", cause->message);
}

static bool save_run(const store *out, fault *error) {
    g_autofree char *json = json_dumps(out->run, JSON_INDENT(1) | JSON_REAL_PRECISION(15));
    g_autofree char *text = g_strconcat(json, "\n", NULL);
    return replace_file(out, RUN_FILE, text, error);
}

/* Writes over whatever an interrupted run left after the finished rows. */
static bool append_queries(store *out, const GString *text, fault *error) {
    g_autofree char *path = g_build_filename(out->folder, QUERIES_FILE, NULL);
    FILE *file = fopen(path, "abe");
    if (!file)
        return fail(error, "%s: %s", path, g_strerror(errno));
    bool written = ftruncate(fileno(file), out->queries_size) == 0 &&
                   fwrite(text->str, 1, text->len, file) == text->len && fflush(file) == 0 &&
                   fsync(fileno(file)) == 0;
    if (!written)
        fail(error, "%s: %s", path, g_strerror(errno));
    (void)fclose(file);
    out->queries_size += written ? (off_t)text->len : 0;
    if (!written && truncate(path, out->queries_size) != 0)
        return false; /* the torn rows stay, and readers ignore them */
    return written;
}

static void remember_row(store *out, const summary_row *row) {
    append_csv_row(out->summary, summary_fields, row);
    g_hash_table_add(out->finished, row_key(row->race.number, row->result.solver));
    out->has_faults |= is_fault(row->result.status);
}

static void remember_facts(store *out, const run_facts *facts) {
    out->run = json_pack("{si}", "format_version", RESULTS_FORMAT);
    json_object_update_new(out->run, record_to_json(run_fields, facts));
    json_t *terms = json_array();
    for (size_t i = 0; i < facts->term_count; i++)
        json_array_append_new(terms, record_to_json(term_fields, &facts->terms[i]));
    json_object_set_new(out->run, "terms", terms);
    json_object_set_new(out->run, "races", json_array());
}

/* Returns false if the race was known. */
static bool remember_race(store *out, const race_result *race) {
    json_t *races = json_object_get(out->run, "races");
    json_t *last = json_array_get(races, json_array_size(races) - 1);
    if (json_integer_value(json_object_get(last, "number")) >= race->number)
        return false;
    json_array_append_new(races, record_to_json(race_fields, race));
    return true;
}

/* run.json comes last, since it marks the folder as one that holds results. */
static bool begin(store *out, const run_facts *facts, fault *error) {
    g_autoptr(GString) header = g_string_new(NULL);
    append_csv_header(header, query_fields);
    g_autofree char *directory = relative_path(out->folder, ".");
    run_facts located = *facts;
    located.directory = directory;
    remember_facts(out, &located);
    return append_queries(out, header, error) &&
           replace_file(out, SUMMARY_FILE, out->summary->str, error) && save_run(out, error);
}

static const char *obstacle_to_resuming(const run_facts *old, const run_facts *now) {
    if (old->format != RESULTS_FORMAT)
        return "it was measured by an earlier release of gridrace";
    if (strcmp(old->plan_hash, now->plan_hash) != 0)
        return "its maps, queries, solvers or limits were different";
    if (g_strcmp0(old->plugins_hash, now->plugins_hash ? now->plugins_hash : "") != 0)
        return "a part, a plug-in or a program has changed since it began";
    if (old->shard != now->shard || old->shard_count != now->shard_count)
        return "it is another shard";
    if (strcmp(old->commit, now->commit) != 0 || strcmp(old->flags, now->flags) != 0 ||
        strcmp(old->compiler, now->compiler) != 0)
        return "it was measured by another build of gridrace";
    if (strcmp(old->cpu, now->cpu) != 0)
        return "it was measured on another kind of processor";
    return strcmp(old->instruction_set, now->instruction_set) != 0
               ? "it was measured with another instruction set"
               : NULL;
}

static bool carry_on(store *out, const run_facts *facts, fault *error) {
    g_autoptr(results_storage) storage = storage_new();
    run_folder old;
    if (!folder_read(out->folder, storage, &old, error))
        return false;
    const char *obstacle = obstacle_to_resuming(&old.facts, facts);
    if (obstacle)
        return fail(error, "%s: cannot resume this run: %s", out->folder, obstacle);
    remember_facts(out, &old.facts);
    for (size_t i = 0; i < old.race_count; i++)
        remember_race(out, &old.races[i]);
    for (size_t i = 0; i < old.row_count; i++)
        remember_row(out, &old.rows[i]);
    out->queries_size = old.queries_size;
    g_autoptr(GString) nothing = g_string_new(NULL);
    return append_queries(out, nothing, error);
}

static bool lock_folder(store *out, fault *error) {
    if (g_mkdir_with_parents(out->folder, 0777) != 0 ||
        (out->lock = open(out->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)) < 0)
        return fail(error, "%s: %s", out->folder, g_strerror(errno));
    /* Some cluster file systems have no locks; only a lock that is held stops the run. */
    for (int tries = 1; flock(out->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; tries++) {
        if (tries == LOCK_TRIES)
            return fail(error, "%s: another run is writing to this folder", out->folder);
        g_usleep(LOCK_PAUSE_US);
    }
    return true;
}

/* A stray summary.csv may be the user's own. A bare header is from a start that failed. */
static bool holds_other_tables(const store *out) {
    const char *names[] = {SUMMARY_FILE, QUERIES_FILE};
    const field *fields[] = {summary_fields, query_fields};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(out->folder, names[i], NULL);
        g_autofree char *text = NULL;
        g_autoptr(GString) header = g_string_new(NULL);
        append_csv_header(header, fields[i]);
        if (g_file_get_contents(path, &text, NULL, NULL) && !g_str_has_prefix(header->str, text))
            return true;
    }
    return false;
}

static bool begin_or_resume(store *out, const run_facts *facts, bool resume, fault *error) {
    if (resume && holds_results(out->folder))
        return carry_on(out, facts, error);
    if (holds_results(out->folder) || holds_other_tables(out))
        return fail(error,
                    "%s: already holds results; choose another --out, or finish them with --resume",
                    out->folder);
    return begin(out, facts, error);
}

store *store_open(const run_facts *facts, bool resume, fault *error) {
    store *out = g_new(store, 1);
    *out = (store){.folder = g_strdup(facts->folder),
                   .lock = -1,
                   .summary = g_string_new(NULL),
                   .finished = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    append_csv_header(out->summary, summary_fields);
    if (lock_folder(out, error) && begin_or_resume(out, facts, resume, error))
        return out;
    store_close(out);
    return NULL;
}

void store_close(store *out) {
    if (out->lock >= 0)
        close(out->lock);
    json_decref(out->run);
    g_string_free(out->summary, TRUE);
    g_hash_table_unref(out->finished);
    g_free(out->folder);
    g_free(out);
}

bool store_has_row(const store *out, uint32_t race_number, const char *solver) {
    g_autofree char *key = row_key(race_number, solver);
    return g_hash_table_contains(out->finished, key);
}

bool store_has_faults(const store *out) {
    return out->has_faults;
}

bool store_add(store *out, const race_result *race, fault *error) {
    race_label label = {race->number, race->map, race->moves, race->problem, race->family};
    g_autoptr(GString) queries = g_string_new(NULL);
    for (size_t i = 0; i < race->solver_count; i++) {
        const solver_result *result = &race->solvers[i];
        uint32_t answered = MAX(race->query_count, (uint32_t)result->query_count);
        remember_row(out, &(summary_row){label, answered, *result});
        for (size_t q = 0; q < result->query_count; q++)
            append_csv_row(queries, query_fields,
                           &(query_row){label, result->solver, result->queries[q]});
    }
    return (!remember_race(out, race) || save_run(out, error)) &&
           append_queries(out, queries, error) &&
           replace_file(out, SUMMARY_FILE, out->summary->str, error);
}
