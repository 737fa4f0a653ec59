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
    add_fact(facts, "Command", run->command);
    add_fact(facts, "Started", run->started);
    add_fact(facts, "Seed", phrase_of("%" G_GUINT64_FORMAT, (guint64)run->seed).text);
    add_fact(facts, "Processor", run->cpu);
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

static phrase show_passes(const results *all) {
    size_t fewest = SIZE_MAX, most = 0;
    for (const race_result *race = all->races; race < all->races + all->race_count; race++)
        for (size_t s = 0; s < race->solver_count; s++)
            if (race->solvers[s].status == STATUS_OK) {
                fewest = MIN(fewest, race->solvers[s].pass_count);
                most = MAX(most, race->solvers[s].pass_count);
            }
    return fewest >= most ? phrase_of("%zu", most) : phrase_of("%zu to %zu", fewest, most);
}

void write_method(page *doc, const results *all) {
    page_section(doc, "Method and machine");
    page_text(doc,
              "On each map, every solver answered the same queries, and an independent checker "
              "walked every path. A time is the mean a query over whole passes through the queries "
              "(%s a solver), interleaved between solvers, without the slowest three in ten. A "
              "solver that ran out of time is never averaged over the queries that it finished.",
              show_passes(all).text);
    page_text(doc,
              "Intervals (±, and the whiskers in plots) cover 95%%. They come from a seeded "
              "bootstrap of the passes, paired for ratios and widened by Student's t; a lone pass "
              "is given ±25%%. They describe this run, not other maps or machines. Two solvers tie "
              "when the interval of their ratio includes 1, or when they differ by under %.0f%%.",
              100 * TIE_MARGIN);
    for (const run_facts *run = all->runs; run < all->runs + all->run_count; run++) {
        if (run->shard_count > 1)
            page_fold_begin(doc, phrase_of("Shard %u of %u", run->shard, run->shard_count).text,
                            run == all->runs);
        write_machine(doc, run);
        if (run->shard_count > 1)
            page_fold_end(doc);
    }
}
