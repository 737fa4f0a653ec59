#!/bin/bash
# A report that is handed on, or made into a paper.
# shellcheck source=tests/cli/run.bash
source "$(dirname "$0")/run.bash"

race_two_sets() {
    mkdir -p 'odd_{set}%&' plain
    make_map 'odd_{set}%&/a\input{x} [#1]~^$한' 24
    make_map plain/b 20
    make_map plain/c 22
    expect 0 run ./*/*.map --solvers 'astar/heap/zero,jps/online,astar/heap/octile@5' --queries 20 \
        --out run "${quick[@]}"
}

test_tables_by_set_and_speed_ups_over_a_baseline() {
    race_two_sets
    same "$(columns run/summary.csv family | uniq)" 'odd_{set}%&' plain
    same "$(columns run/queries.csv family | uniq)" 'odd_{set}%&' plain
    expect 0 report run --baseline astar/heap/zero
    contains run/report.md '| plain (2) |'
    contains run/report.md '| astar/heap/zero | 1.00× | 1.00× | 1.00× |'
    contains run/report.md plots/speed-up-2.svg
    local wanted
    wanted=$(columns run/summary.csv family solver mean_ns | awk -F'|' '$1 == "plain" {
        log_ratio += log($3) * (($2 == "astar/heap/zero") - ($2 == "jps/online")) / 2 }
        END { print exp(log_ratio) }')
    grep '^| jps/online | [0-9.,]*× ±' run/report.md | awk -F'|' -v wanted="$wanted" '
        { gsub(",", ""); found = $5 / wanted } END { exit !(found > 0.99 && found < 1.01) }' ||
        die "the speed-up on the plain set is not $wanted"
    refuses "has times in this run, such as" report run --baseline nobody
    [[ ! -s stdout ]] || die "it began a report before it refused"
    contains run/report.md plots/speed-up-2.svg
}

test_the_latex_compiles_whatever_the_names() {
    race_two_sets
    expect 0 report run --format tex --baseline astar/heap/zero
    contains run/tables/speed-up-over-the-baseline-1.tex '\toprule'
    contains run/report.tex '-{}-queries'
    contains run/report.tex 'includegraphics{pictures/'
    contains run/report.tex plots/speed-up-1.pdf
    command -v pdflatex >/dev/null || return 0
    (cd run && pdflatex -halt-on-error -interaction=nonstopmode report.tex >log) ||
        die "$(tail -20 run/log)"
    [[ -s run/report.pdf ]] || die "there is no PDF"
    lacks run/log Overfull
}

test_the_latex_of_every_solver_stays_on_its_pages() {
    command -v pdflatex >/dev/null || return 0
    make_map level 16
    expect 0 run level.map --solvers '*' --queries 6 --passes 1 --no-cold --no-report --out run
    expect 0 report run --format tex
    (cd run && pdflatex -halt-on-error -interaction=nonstopmode report.tex >log)
    lacks run/log Overfull
}

# A stand-in for fc-list says which letters the fonts have, and one for gnuplot notes its data.
test_a_letter_that_no_font_has_stays_out_of_a_png() {
    make_map 미로é 16
    expect 0 run 미로é.map --solvers jps/online --queries 10 --out run "${quick[@]}"
    mkdir tools
    printf '%s\n' '#!/bin/sh' "case \$3 in *png*) cat ./*.plot >>'$PWD/drawn' ;; esac" \
        "exec $(command -v gnuplot) \"\$@\"" >tools/gnuplot
    printf '%s\n' '#!/bin/sh' "printf %s \"\$FONT\"" >tools/fc-list
    chmod +x tools/*
    FONT='' PATH=$PWD/tools:$PATH expect 0 report run --format png
    contains drawn '"??é, rule 8"'
    lacks drawn 미로
    contains run/plots/path-length.svg 미로é
    FONT=Korean PATH=$PWD/tools:$PATH expect 0 report run --format png
    contains drawn 미로é
}

test_a_report_explains_itself() {
    race_two_sets
    expect 0 report run
    head -3 run/report.md >top
    contains top "and 2 other maps (2"
    contains top "[Words used here](#words-used-here)"
    contains run/report.md "| rule 8 | Eight directions"
    contains run/report.md "@W, such as @5"
    lacks run/report.md "| rule 4 |"
    lacks run/report.md "| 95% |"
}

test_solvers_without_a_result_are_in_view() {
    make_map level 24
    local race=(run level.map --plugin "$faulty" --time-limit 0.5 --passes 2 --no-cold --moves 8)
    expect 0 "${race[@]}" --solvers 'test/hang,jps/online@2' --out none
    sed -n 1,20p none/report.md >top
    contains top "No solver finished."
    contains top "over the time limit of 0.5 s"
    contains top "| jps/online@2 | unsupported |"
    lacks none/report.md "checker walked"
    lacks none/report.md "pictures show"
    lacks none/report.md "plots/"
    lacks none/report.md "95%"
    expect 0 "${race[@]}" --solvers 'test/hang,jps/online' --out one
    contains stdout "Only one solver finished."
    lacks one/report.md "Fastest"
}

test_the_competitions_figures() {
    expect 0 generate empty --size 300x2 --queries 1 --out long
    expect 0 run long.map --plugin "$BUILD_DIR/tests/plugins/gppc.so" --queries 20 --passes 2 --no-cold \
        --solvers 'gppc/*,jps/plus' --out out
    contains out/report.md "| Slowest call | First 20 steps |"
    columns out/summary.csv solver mean_ns first_steps_ns max_ns slowest_call_ns kept_bytes |
        awk -F'|' '$1 == "jps/plus" ? ($2 - $3) ^ 2 > 0.1 || $4 != $5 || $6 == "" : $3 >= $2 || $5 >= $4 {
            exit 1 }' || die "$(cat out/summary.csv)"
}

# The entry has no repair, so an edit prepares it again.
test_the_competitions_figures_include_edits() {
    expect 0 generate empty --size 60x20 --queries 1 --out long
    expect 0 run long.map --plugin "$BUILD_DIR/tests/plugins/gppc.so" --edits builds --queries 10 \
        --solvers 'gppc/*,jps/plus' --out out "${quick[@]}"
    same "$(columns out/summary.csv status)" ok ok
    columns out/summary.csv solver mean_ns first_steps_ns max_ns slowest_call_ns edit_ns |
        awk -F'|' '$3 < $6 || $5 < $6 || $3 > $2 + 1 || $5 > $4 + 1 { exit 1 }
            $1 == "jps/plus" && (($2 - $3) ^ 2 > 0.1 || $4 != $5) { exit 1 }' ||
        die "$(cat out/summary.csv)"
}

test_an_interruption_is_no_part_of_a_call() {
    expect 0 generate empty --size 9 --out open
    expect 0 run open.map --plugin "$faulty" --solvers test/suspended --queries 5 --out out "${quick[@]}"
    columns out/summary.csv mean_ns first_steps_ns max_ns slowest_call_ns |
        awk -F'|' '$2 >= $1 || $4 >= $3 { exit 1 }' || die "$(cat out/summary.csv)"
}

run_tests
