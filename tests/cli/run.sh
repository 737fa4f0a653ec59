#!/bin/bash
# The inputs, options and files of `gridrace run`.
# shellcheck source=tests/cli/run.bash
source "$(dirname "$0")/run.bash"

heap=(--solvers astar/heap/octile)

test_a_map_gives_every_file() {
    make_map level 24
    expect 0 run level.map --queries 10 --unreachable 0.2 --passes 3
    contains stdout astar/heap/octile
    contains stdout report.html
    local run=results/latest
    same "$(columns $run/summary.csv status queries | sort -u)" "ok|10"
    columns $run/summary.csv cold_ns unreachable_ns peak_bytes >figures
    if grep -vE '^[0-9.]+\|[0-9.]+\|[0-9]+$' figures; then die "a figure is missing"; fi
    same "$(jq -c '[.format_version, .races[0].unreachable]' $run/run.json)" "[2,2]"
    same "$(jq '[.benchmarks[].repetition_index] | max' $run/passes/1-1.json)" 2
    same "$(jq '.results[0].mean > 0' $run/cold/1-1.json)" true
    same "$(find $run/pictures -name '*.png' | wc -l)" 2
}

test_each_run_has_its_own_folder() {
    make_map level 8
    expect 0 run level.map "${heap[@]}" "${quick[@]}"
    local first
    first=$(readlink results/latest)
    expect 0 run level.map "${heap[@]}" "${quick[@]}"
    [[ $(readlink results/latest) != "$first" ]] || die "results/latest did not move"
    refuses "already holds results" run level.map --out "results/$first" "${quick[@]}"
    refuses "add --resume" run results/latest "${quick[@]}"
    mkdir mine && echo "my,own" >mine/summary.csv
    refuses "already holds results" run level.map --out mine "${quick[@]}"
    contains mine/summary.csv my,own
}

test_inputs_of_every_kind() {
    mkdir a b
    make_map a/level 8
    make_map b/level 9
    printf '%s\n' '#####' '#S E#' '#####' >maze.txt
    write_map open.map ... ...
    printf '%s\n' sx,sy,gx,gy 0,0,2,0 0,1,1,1 >list.csv
    expect 0 run a/level.map a/level.map.scen b maze.txt open.map list.csv --queries 3 --out out \
        "${heap[@]}" "${quick[@]}"
    same "$(columns out/summary.csv map queries)" "level|3" "level (b)|3" "maze|3" "open|2"
    columns out/queries.csv map row cost >costs
    contains costs "maze|1|2.000000"
    contains costs "open|2|1.000000"
}

test_a_wrong_published_length_is_blamed_on_the_file() {
    write_map open.map ... ...
    printf '%s\n' "version 1" "0 open.map 3 2 0 0 1 0 1" "0 open.map 3 2 0 0 2 0 7" >open.scen
    expect 0 run open.scen --out out "${heap[@]}" "${quick[@]}"
    contains stderr "open.scen:3: "
    same "$(columns out/summary.csv status)" ok
}

test_the_current_folder_does_not_change_a_scenarios_map() {
    mkdir set-map set-scen
    write_map set-map/a.map ...
    write_map a.map .@.
    printf 'version 1\n0 a.map 3 1 0 0 2 0 2\n' >set-scen/a.map.scen
    expect 0 run set-scen "${heap[@]}" "${quick[@]}" --out out
    lacks stderr 'wrong length'
    [[ $(columns out/queries.csv cost) == 2* ]] || die "the other map was raced"
}

test_a_terrain_race_holds_the_default_of_solve() {
    expect 0 generate terrain --size 12 --out hills
    expect 0 run hills.map --queries 2 "${quick[@]}" --out out
    expect 0 solve hills.map --from 0,0 --to 0,0 --json
    contains out/summary.csv ",$(jq -r .solver stdout),ok,"
}

test_a_suite_and_its_narrowing() {
    mkdir standard
    make_map standard/arena 8
    make_map standard/maze1 9
    printf '%s\r\n' $'\xef\xbb\xbf[*]' "queries = 4" "[One]" "generate = maze 9 corridor=2" \
        "standard = 1" "solvers = astar/heap/zero, astar/heap/octile" "[Two]" "Moves = 4" \
        "generate = empty 6x4" "solvers = astar/heap/zero" >my.suite
    expect 0 run my.suite --standard-maps standard --out all "${quick[@]}"
    contains stderr "skipped 1 of 2 standard maps"
    same "$(columns all/summary.csv map moves solver)" \
        "maze-9-corridor2|8|astar/heap/"{zero,octile} "maze1|8|astar/heap/"{zero,octile} \
        "empty-6x4|4|astar/heap/zero"
    expect 0 run my.suite --solvers '*/heap/zero,astar/heap/octile@3' --maps 'maze-*,empty*' --out some \
        "${quick[@]}"
    same "$(columns some/summary.csv map solver)" \
        {maze-9-corridor2,empty-6x4}"|astar/heap/"{zero,octile@3}
}

test_the_shipped_suites_are_sound() {
    local suite
    for suite in default full; do
        mkdir $suite # a folder of the same name must not hide the suite
        expect 0 run $suite --maps 'maze-16-*' --out $suite "${quick[@]}"
        same "$(columns $suite/summary.csv status | sort -u)" ok
    done
}

test_the_default_solvers_suit_the_map_and_the_time_limit() {
    expect 0 generate terrain --size 160 --out hills
    local race=(run hills.map --queries 2 --time-limit 2 "${quick[@]}")
    expect 0 "${race[@]}" --out out
    contains stderr 'hills: left out indexed/labels'
    same "$(columns out/summary.csv solver | sort)" astar/bucket/{landmarks,octile} \
        astar/heap/octile{,@1.5} hpa jps/weighted
    expect 0 "${race[@]}" --solvers indexed/labels --out named
    same "$(columns named/summary.csv solver)" indexed/labels
}

test_a_stored_run_of_format_1_gives_a_report() {
    expect 0 report "$SOURCE_DIR/tests/data/run-format-1" --out out
    contains out/report.md jps/online
    contains out/report.html timeout
}

test_bad_input_leaves_nothing() {
    make_map good 8
    write_map ragged.map ... ..
    printf '%s\n' "[One]" "generate = maze 9" "queries = few" >bad.suite
    refuses "ragged.map:6" run good.map ragged.map
    refuses "bad.suite:3: queries: 'few'" run bad.suite
    refuses "nosuch" run good.map --solvers nosuch
    refuses "--time-limit: '0'" run good.map --time-limit 0
    refuses "--unreachable: 'nan'" run good.map --unreachable nan
    refuses "--shard" run good.map --shard 3/2
    refuses "--maps" run good.map --maps other
    refuses "name a map" run
    refuses "no run to resume" run --resume nowhere
    [[ ! -e results ]] || die "a refused run left a folder"
}

test_a_missing_tool_is_named_first() {
    make_map level 8
    mkdir tools
    ln -s "$(command -v gnuplot)" tools
    PATH=$PWD/tools "$GRIDRACE" run level.map 2>stderr && die "it ran without hyperfine"
    contains stderr "hyperfine is missing"
    [[ ! -e results ]] || die "a refused run left a folder"
}

test_a_map_that_cannot_fit_is_refused() {
    [[ -z ${GRIDRACE_SANITIZE:-} ]] || return 0 # a sanitizer needs terabytes of address space
    printf '%s\n' "[Huge]" "generate = maze 16384" >huge.suite
    ulimit -v 1000000
    refuses "GB of memory" run huge.suite
}

test_faulty_solvers_and_the_exit_status() {
    make_map level 40
    local race=(run level.map --plugin "$faulty" --queries 8 "${quick[@]}")
    expect 0 "${race[@]}" --solvers test/hang --time-limit 0.05 --out slow
    same "$(columns slow/summary.csv status mean_ns)" "timeout|"
    expect 0 "${race[@]}" --solvers test/slow-start --time-limit 0.05 --out late
    contains stderr "while preparing: over the time limit"
    expect 0 "${race[@]}" --solvers test/right --moves 4 --out other
    same "$(columns other/summary.csv status)" unsupported
    expect 0 "${race[@]}" --solvers jps/online@2 --out weighted
    same "$(columns weighted/summary.csv status reason)" "unsupported|takes no weight"
    expect 1 "${race[@]}" --solvers test/crash,test/chatter --out crash
    lacks stdout CHATTER
    lacks stderr CHATTER

    expect 1 "${race[@]}" --solvers test/short --out "it's wrong"
    contains stderr "reproduce: "
    [[ $(wc -c <"it's wrong/wrong/1-1.map") -lt $(wc -c <level.map) ]] || die "the map is whole"
    # A quoted program path, as in a folder with a space, stands after the CSV's own apostrophe.
    local reproduce
    reproduce=$(columns "it's wrong/summary.csv" reproduce)
    bash -c "${reproduce#\'} --out again ${quick[*]}" 2>stderr &&
        die "the wrong answer did not come again"
    same "$(columns again/summary.csv status queries)" "wrong|1"
}

test_odd_names_stay_text() {
    local name=$'=a "b" \'c\' `touch ran` $(touch ran) #\n\x01한글'
    make_map level 8
    mv level.map "$name.map"
    BENCHMARK_LIST_TESTS=true BENCHMARK_FILTER=none BENCHMARK_OUT=ran BENCHMARK_REPETITIONS=3 \
        expect 0 run "$name.map" --plugin "$faulty" --solvers '=test*' --passes 2 --no-report --out out
    same "$(columns out/summary.csv map)" "'$name"
    [[ -n $(columns out/summary.csv cold_ns) && ! -e ran ]] || die "a name was not taken as text"
    same "$(jq '.benchmarks | length' out/passes/1-1.json)" 2
}

run_tests
