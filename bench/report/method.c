#include "report/method.h"

#include "report/show.h"

static void add_fact(table *facts, const char *name, const char *value) {
    if (!*value)
        return;
    table_add_cell(facts, name);
    table_add_cell(facts, value);
}

static void write_machine(page *doc, const run_facts *run) {
    g_autoptr(table) facts = table_titled("Fact,Value");
    if (*run->command)
        page_command(doc, run->command);
    add_fact(facts, "Started", run->started);
    add_fact(facts, "Seed", phrase_of("%" G_GUINT64_FORMAT, (guint64)run->seed).text);
    add_fact(facts, "Processor", run->cpu);
    add_fact(facts, "Instruction set", run->instruction_set);
    add_fact(facts, "Cores", show_count(run->cores).text);
    add_fact(facts, "System", run->system);
    add_fact(facts, "gridrace", run->version);
    add_fact(facts, "Commit", run->commit);
    add_fact(facts, "Compiler", run->compiler);
    add_fact(facts, "Flags", run->flags);
    add_fact(facts, "Google Benchmark", run->benchmark_version);
    add_fact(facts, "hyperfine", run->hyperfine_version);
    add_fact(facts, "gnuplot", run->gnuplot_version);
    page_table(doc, facts);
}

static phrase show_query_counts(const results *all) {
    size_t fewest = SIZE_MAX, most = 0;
    for (const race_result *race = all->races; race < all->races + all->race_count; race++)
        for (size_t s = 0; s < race->solver_count; s++)
            if (race->solvers[s].status == STATUS_OK) {
                fewest = MIN(fewest, race->solvers[s].query_count);
                most = MAX(most, race->solvers[s].query_count);
            }
    phrase highest = show_count((double)most);
    return fewest >= most ? highest
                          : phrase_of("%s to %s", show_count((double)fewest).text, highest.text);
}

static void write_timing(page *doc, const results *all) {
    page_text(doc,
              "On each map, every solver answered queries from the start of one list (%s of them), "
              "and an independent checker walked every path. %s A solver that ran out of time is "
              "never averaged over the queries that it finished.",
              show_query_counts(all).text,
              all->runs->format == 1
                  ? "The solvers took turns at passes over the whole list, and a time is the mean "
                    "of the fastest seven passes in ten."
                  : "The solvers took turns, and no process was timed on a query that it had seen "
                    "before. A time is the mean per query, and a ratio uses only the queries that "
                    "both solvers answered.");
    page_text(doc,
              "Intervals (±, and the whiskers in plots) cover 95%%. They come from the spread "
              "between %d independent groups of queries, so they cover the choice of queries as "
              "well as noise, but not other maps or machines. Two solvers tie when the interval of "
              "their ratio includes 1, or when they differ by under %.0f%%. A solver's rank is 1 "
              "plus the number of solvers that beat it without a tie, and = marks a solver that "
              "ties with another.",
              QUERY_GROUPS, 100 * TIE_MARGIN);
}

void write_method(page *doc, const results *all, bool has_times) {
    page_section(doc, "Method and machine");
    if (has_times)
        write_timing(doc, all);
    for (const run_facts *run = all->runs; run < all->runs + all->run_count; run++) {
        if (run->shard_count > 1)
            page_fold_begin(doc, phrase_of("Shard %u of %u", run->shard, run->shard_count).text,
                            run == all->runs);
        write_machine(doc, run);
        if (run->shard_count > 1)
            page_fold_end(doc);
    }
}
