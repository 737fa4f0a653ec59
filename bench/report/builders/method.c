/* How and where the run was measured. */
#include "report/builders/builders.h"

static void add_machine(document *doc, const run_facts *run) {
    phrase seed = phrase_of("%" G_GUINT64_FORMAT, (guint64)run->seed),
           cores = show_count(run->cores);
    const char *const facts[][2] = {{"Started", run->started},
                                    {"Seed", seed.text},
                                    {"Processor", run->cpu},
                                    {"Instruction set", run->instruction_set},
                                    {"Cores", cores.text},
                                    {"System", run->system},
                                    {"gridrace", run->version},
                                    {"Commit", run->commit},
                                    {"Compiler", run->compiler},
                                    {"Flags", run->flags},
                                    {"Google Benchmark", run->benchmark_version},
                                    {"hyperfine", run->hyperfine_version},
                                    {"gnuplot", run->gnuplot_version}};
    table *grid = table_titled("Fact,Value");
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++)
        if (*facts[i][1])
            table_add_texts(grid, facts[i][0], facts[i][1], NULL);
    if (*run->command)
        add_block(doc, BLOCK_COMMAND, run->command);
    add_table(doc, grid);
}

static void add_timing(document *doc, const results *all) {
    size_t fewest = SIZE_MAX, most = 0, groups = 0;
    bool has_intervals = false;
    for (const race_result *race = all->races; race < all->races + all->race_count; race++)
        for (const solver_result *row = race->solvers; row < race->solvers + race->solver_count;
             row++)
            if (row->status == STATUS_OK) {
                fewest = MIN(fewest, row->query_count);
                most = MAX(most, row->query_count);
                groups = MAX(groups, row->whole_passes ? 0 : count_groups(row));
                has_intervals |= row->whole_passes || groups > 1;
            }
    if (most == 0)
        return;
    add_text(
        doc,
        "On each map, every solver answered queries from the start of one list (%s%s%s of them), "
        "and an independent checker walked every path. %s A solver that ran out of time is "
        "never averaged over the queries that it finished.",
        fewest < most ? show_count((double)fewest).text : "", fewest < most ? " to " : "",
        show_count((double)most).text,
        all->runs->format == 1
            ? "The solvers took turns at passes over the whole list, and a time is the mean "
              "of the fastest seven passes in ten."
            : "The solvers took turns, and no process was timed on a query that it had seen "
              "before. A ratio uses only the queries that both solvers answered.");
    phrase source = groups > 1 ? phrase_of("up to %zu independent groups of queries, so they cover "
                                           "the choice of queries as well as noise",
                                           groups)
                               : phrase_of("passes over a fixed list, so they cover noise");
    if (has_intervals)
        add_text(
            doc,
            "Intervals (±, and the whiskers in plots) cover 95%%. They come from the spread "
            "between %s, but not other maps or machines. Two solvers cannot be told apart when "
            "the interval of their ratio includes 1, or when they differ by under %.0f%%.",
            source.text, 100 * TIE_MARGIN);
}

void add_method(report *self) {
    const results *all = self->all;
    add_heading(self->doc, "Method and machine");
    add_timing(self->doc, all);
    for (const run_facts *run = all->runs; run < all->runs + all->run_count; run++) {
        phrase title = phrase_of("Shard %u of %u", run->shard, run->shard_count);
        if (run->shard_count > 1)
            add_block(self->doc, BLOCK_FOLD, title.text)->is_open = run == all->runs;
        add_machine(self->doc, run);
        if (run->shard_count > 1)
            add_block(self->doc, BLOCK_FOLD_END, "");
    }
}
