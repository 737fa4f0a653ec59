#!/usr/bin/env bash
# A user's own open list or heuristic, from one file.
# shellcheck source=helpers.bash
source "$SOURCE_DIR/tests/cli/helpers.bash"

examples=$SOURCE_DIR/plugins/parts
XDG_CACHE_HOME=$(mktemp -d -p "$BUILD_DIR")
export XDG_CACHE_HOME
quick=(--queries 6 --passes 2 --no-cold)

make_maze() {
    expect 0 generate maze --size 48 --corridor 2 --loops 20 --out maze.map
}

# write_heuristic FILE EXPRESSION [LINE]: x and y are the distances to the goal.
write_heuristic() {
    cat >"$1" <<END
#include <gridrace_part.h>
#include <stdlib.h>
${3:-}
double gr_estimate(gr_point cell, gr_point goal, gr_point start) {
    int x = abs(cell.x - goal.x), y = abs(cell.y - goal.y);
    return $2;
}
END
}

# column FOLDER SOLVER NAME: its values in summary.csv, without repeats.
column() {
    python3 -c 'import csv, sys
rows = csv.DictReader(open(sys.argv[1] + "/summary.csv"))
print(*sorted({row[sys.argv[3]] for row in rows if row["solver"] == sys.argv[2]}))' "$@"
}

test_two_parts_join_the_table_the_size_plot_and_the_micro_benchmarks() {
    cp "$examples/plain-heap.c" 'my heap.c'
    write_heuristic squared.c 'x * x + y * y'
    printf '%s\n' '[Mazes]' 'table = open_list by heuristic' 'generate = maze 24, maze 48' \
        'solvers = astar/heap/euclidean, astar/heap/octile, astar/bucket/octile' 'micro = yes' \
        '[No A*]' 'generate = maze 24' 'solvers = jps/online, jps/plus' >small.suite
    expect 0 run small.suite --part 'my heap.c' --part squared.c --queries 6 --passes 2 --out out
    grep -q '^  Open list .* Octile  *Squared' stdout || die "no column: $(cat stdout)"
    grep -Eq '^  my heap( +[0-9.]+ .{1,2}s( \([^)]*\))?){3}$' stdout || die "no row: $(cat stdout)"
    contains out/plots/map-size.plot astar/my\ heap/octile
    contains out/plots/micro-lists.plot 'my heap'
    contains out/plots/micro-heuristics.plot squared
    contains out/report.md "binary heap, untuned"
    lacks out/summary.csv astar/list/squared
    [[ $(grep -c ',astar/my heap/octile,' out/summary.csv) == 2 ]] || die "not in one entry alone"
    [[ $(column out 'astar/my heap/squared' cold_ns) =~ [0-9] ]] || die "no cold start"
    [[ $(column out 'astar/my heap/squared' picture) == *.png ]] || die "no picture"
}

test_the_example_lists_search_as_the_built_in_ones_do() {
    make_maze
    printf '%s\n' '[Lists]' 'maps = maze.map' 'solvers = astar/*/manhattan' \
        'examples = plain-list, plain-heap, plain-bucket, std-queue, oldest-first' >lists.suite
    expect 0 run lists.suite "${quick[@]}" --no-report --out out
    local list wanted
    wanted=$(column out astar/heap/manhattan expanded_mean)
    for list in plain-list plain-heap plain-bucket std-queue; do
        [[ $(column out "astar/$list/manhattan" expanded_mean) == "$wanted" ]] || die "$list differs"
    done
    [[ $(column out astar/oldest-first/manhattan status) == ok ]] || die "oldest-first failed"
    [[ $(column out astar/oldest-first/manhattan expanded_mean) != "$wanted" ]] || die "same ties"
    sed -i 's|^examples.*|examples = ../example|' lists.suite
    refuses "'../example' is not an example" run lists.suite
}

test_the_report_calls_a_part_by_its_name() {
    make_maze
    printf '%s\n' '[Lists]' 'maps = maze.map' 'table = open_list by heuristic' \
        'examples = plain-heap' 'baseline = astar/heap/octile' \
        'solvers = astar/heap/octile, astar/plain-heap/octile' >lists.suite
    expect 0 run lists.suite "${quick[@]}" --out out
    contains out/report.md 'using the octile heuristic, plain-heap is '
}

test_a_claim_sets_the_bound_and_solve_uses_the_part() {
    make_maze
    write_heuristic sum.c 'x + y' \
        'const gr_claim gr_estimate_claim = GR_CONSISTENT_WITHOUT_DIAGONALS;'
    expect 0 run maze.map --part sum.c --solvers 'astar/heap/sum,astar/heap/manhattan' --moves 4 \
        "${quick[@]}" --no-report --out out
    [[ $(column out astar/heap/sum bound) == 1 ]] || die "not optimal under rule 4"
    [[ $(column out astar/heap/sum expanded_mean) == $(column out astar/heap/manhattan expanded_mean) ]] ||
        die "it is not Manhattan"
    expect 0 solve maze.map --from 1,1 --to 2,2 --part sum.c
    contains stdout astar/heap/sum
    expect 0 list --part sum.c
    contains stdout astar/bucket/sum
    lacks stdout astar/radix/sum
}

test_a_mistake_is_named() {
    write_heuristic typo.c 'x + z'
    expect 2 list --part typo.c
    contains stderr 'typo.c:6:'
    contains stderr 'typo.c: it does not compile'
    write_heuristic sum.c 'x + y' 'const gr_claim gr_estimate_claim = GR_CONSISTENT;'
    expect 2 list --part sum.c
    grep -Eq 'at cell [0-9]+,[0-9]+, .* a step of only 1.41 away' stderr || die "$(cat stderr)"
    write_heuristic below.c 'x - y'
    expect 2 list --part below.c
    contains stderr 'a length must be 0 or more'

    sed 's/next->key <= best->key/next->key >= best->key/' "$examples/plain-list.c" >highest.c
    expect 2 list --part highest.c
    grep -Eq 'pop 1 gave key [0-9]+, but push 1 put in .* clear, push' stderr || die "$(cat stderr)"
    sed 's/list->entries\[list->count++\] = entry;/if (list->count != 5) &/' \
        "$examples/plain-list.c" >leaky.c
    expect 2 list --part leaky.c
    grep -Eq 'pop [0-9]+ gave .*push [0-9]+' stderr || die "$(cat stderr)"
    sed 's/gr_list_pop/my_pop/' "$examples/plain-list.c" >lacking.c
    refuses 'must also define gr_list_pop' list --part lacking.c
    echo 'int nothing;' >empty.c
    refuses 'this has neither' list --part empty.c
    cp "$examples/plain-heap.c" heap.c
    refuses 'already; rename the file' list --part heap.c
    refuses 'No such file' list --part absent.c
    refuses 'ends in .c' list --part "$SOURCE_DIR/README.md"
}

test_a_crash_or_an_endless_loop_costs_only_its_rows() {
    make_maze
    sed 's/^gr_entry gr_list_pop.*/& if (list->count > 2) abort();/' "$examples/plain-list.c" >crashes.c
    sed 's/^gr_entry gr_list_pop.*/& while (((volatile gr_list *)list)->count > 2) {}/' \
        "$examples/plain-list.c" >loops.c
    printf '%s\n' '[Lists]' 'maps = maze.map' 'solvers = astar/heap/octile' >lists.suite
    expect 1 run lists.suite --part crashes.c --part loops.c "${quick[@]}" --time-limit 0.5 --out out
    contains stderr 'crashes.c: in a short test by itself, it crashed'
    contains stderr 'loops.c: in a short test by itself, it did not finish'
    [[ $(column out astar/heap/octile status) == ok ]] || die "the heap lost its row"
    [[ $(column out astar/crashes/octile status) == crashed ]] || die "no crash"
    [[ $(column out astar/loops/octile status) == timeout ]] || die "no timeout"
    echo 'micro = yes' >>lists.suite
    expect 1 run lists.suite --part crashes.c "${quick[@]}" --out micro
    contains stderr 'open_list/crashes is left out'
    contains micro/micro.json open_list/heap
}

test_builds_are_cached_by_content_and_resume_notices_a_change() {
    make_maze
    echo '#define SUMMARY "One"' >mine.h
    sed 's/^const char gr_list_summary.*/#include "mine.h"\nconst char gr_list_summary[] = SUMMARY;/' \
        "$examples/plain-list.c" >mine.c
    expect 0 run maze.map --part mine.c --solvers astar/mine/octile "${quick[@]}" --no-report --out out
    ls -i "$XDG_CACHE_HOME/gridrace" >before
    touch mine.c
    expect 0 run --resume out --part mine.c
    ls -i "$XDG_CACHE_HOME/gridrace" >after
    cmp before after || die "it was compiled again"
    refuses 'name them again, as in --part mine.c' run --resume out
    echo '#define SUMMARY "Two"' >mine.h
    refuses 'a part, a plug-in or a program has changed' run --resume out --part mine.c
}

run_tests
rm -rf "$XDG_CACHE_HOME"
