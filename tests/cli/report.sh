#!/bin/bash
# report and compare, on real runs.
# shellcheck source=tests/cli/run.bash
source "$(dirname "$0")/run.bash"

race=(--solvers 'astar/heap/octile,astar/heap/zero' --queries 6)

# slow_down FOLDER FACTOR
slow_down() {
    python3 -c '
import csv, sys
with open(sys.argv[1], newline="") as file:
    rows = list(csv.DictReader(file))
for row in rows:
    for name in "mean_ns", "passes_ns":
        row[name] = " ".join(str(float(ns) * float(sys.argv[2])) for ns in row[name].split())
with open(sys.argv[1], "w", newline="") as file:
    writer = csv.DictWriter(file, rows[0].keys(), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)' "$1/summary.csv" "$2"
}

test_report_rebuilds_what_run_wrote() {
    make_map level 24
    expect 0 run level.map "${race[@]}" --passes 2 --no-cold --out first
    cp -r first 'second copy'
    rm -r 'second copy'/{plots,report.md,report.html}
    expect 0 report 'second copy'
    contains stdout 'astar/heap/zero'
    contains stdout "Report: $(pwd -P)/second copy/report.html"
    diff -r first 'second copy'
}

test_a_map_of_one_cell_has_a_report() {
    write_map dot.map .
    expect 0 run dot.map "${race[@]}" --passes 1 --no-cold --out run
    contains stdout 'nothing to search'
}

test_merged_shards_bring_their_pictures() {
    make_map one 24
    make_map two 20
    for shard in 1 2; do
        expect 0 run one.map two.map "${race[@]}" "${quick[@]}" --shard $shard/2 --out $shard
    done
    expect 0 report 1 2 --out merged
    contains stdout '2 maps'
    same "$(grep -o 'data:image/png' merged/report.html | wc -l)" 4
    grep -o 'pictures/[^)]*png' merged/report.md | (cd merged && xargs ls) >/dev/null
    expect 0 report 2 2
    contains 2/report.html 'missing: 1/2'
    contains stdout 'repeated'
}

test_bad_requests_are_refused() {
    make_map level 16
    expect 0 run level.map "${race[@]}" "${quick[@]}" --out run
    refuses 'needs the folder' report
    refuses 'absent' report absent
    refuses 'svg, png, pdf or tex' report run --format gif
    refuses 'script is missing' report run --scripts absent
    refuses 'level.map' report run --out level.map
    mkdir no-tools
    ln -s "$(command -v cat)" "$(command -v grep)" "$(command -v wc)" no-tools
    PATH=$PWD/no-tools refuses 'gnuplot' report run
    [[ ! -e run/report.html && -z $(find run -name '.report-*') ]] || die 'a failure left files'
    refuses 'two runs' compare run
    refuses 'percentage' compare run run --threshold much
}

test_compare_gates_on_the_threshold() {
    make_map level 24
    expect 0 run level.map "${race[@]}" "${quick[@]}" --out old
    cp -r old new
    expect 0 compare old new
    slow_down new 1.3
    expect 1 compare old new
    contains stdout '+30%'
    expect 0 compare old new --threshold 35%
    expect 0 compare new old
    expect 0 run level.map "${race[@]}" "${quick[@]}" --seed 2 --out reseeded
    refuses 'other queries' compare old reseeded
}

run_tests
