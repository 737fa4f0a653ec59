#!/bin/bash
# What a run stores for its report.
# shellcheck source=tests/cli/run.bash
source "$(dirname "$0")/run.bash"

# facts FOLDER KEY...: those keys of each race, joined by '|'.
facts() {
    jq -r '.races[] | [.[$ARGS.positional[]]] | join("|")' "$1/run.json" --args "${@:2}"
}

terms() {
    jq -r '.terms[] | "\(.axis) \(.name): \(.title)\(if .meaning == "" then "" else "." end)"' \
        "$1/run.json"
}

test_each_problem_says_what_it_asked() {
    printf '%s\n' "[*]" "generate = empty 12" "queries = 2" "solvers = jps/online" \
        "[Path]" "moves = 4" "unit = 2" "[Angle]" "problem = any-angle" "[Doors]" "edits = doors" \
        "[Walk]" "edits = explore" "[Units]" "units = 5" "[Goals]" "goals = 3" >my.suite
    expect 0 run my.suite --out out "${quick[@]}"
    same "$(facts out title no_rule quantities sweep cumulative)" "|false|||false" \
        "any angle|true|||false" "changing: doors|false|edits per query|edit-rate|false" \
        "changing: explore|false|||false" "shared-goal|false|units|units|true" \
        "nearest-goal|false|goals|goals|false"
    facts out question >questions
    contains questions "to a goal. Paths are for a unit of 2 × 2 cells."
    contains questions "Doors open and close between queries, at 1 edit per query."
    contains questions "5 units go to each goal"
    contains questions "the nearest of 3 goals."
    same "$(facts out usual | uniq)" "search=astar;open_list=heap;heuristic="{manhattan,octile}
    same "$(terms out | grep ^problem)" "problem any-angle: any angle." \
        "problem changing: changing." "problem shared-goal: shared-goal." \
        "problem nearest-goal: nearest-goal."
}

test_a_shard_has_the_terms_of_its_own_solvers() {
    printf '%s\n' "[*]" "queries = 2" "[One]" "generate = maze 9" \
        "solvers = astar/heap/octile@1.5" "[Two]" "generate = maze 11" "solvers = jps/plus" >my.suite
    expect 0 run my.suite --shard 1/2 --out one "${quick[@]}"
    same "$(columns one/summary.csv axes)" "search=astar;open_list=heap;heuristic=octile;weight=1.5"
    same "$(terms one)" "axis search: search" "search astar: A*." "axis open_list: open list." \
        "open_list heap: binary heap." "axis heuristic: heuristic." "heuristic octile: octile." \
        "axis weight: weight."
    expect 0 run my.suite --shard 2/2 --out two "${quick[@]}"
    same "$(terms two)" "axis search: search" "search jps: jump point search" \
        "solver jps/plus: jps/plus."
}

test_a_suite_lays_out_its_report() {
    mkdir standard
    make_map standard/arena 8
    make_map standard/maze1 9
    make_map maze2 10
    printf '%s\n' "[*]" "table = Search  by kind" "queries = 2" "solvers = jps/online" \
        "[One]" "generate = rooms 9" "baseline = original/*, jps/online" "details = no" \
        "[Two]" "table =" "maps = maze2.map" "standard = all" >my.suite
    expect 0 run my.suite --standard-maps standard --out out "${quick[@]}"
    same "$(facts out map kind table baseline brief)" \
        "rooms-9|room map|search by kind|original/scan,original/sort,jps/online|true" \
        "maze2|map|||false" "maze1|maze|||false" "arena|map|||false"
}

test_each_maze_algorithm_is_a_kind() {
    printf '%s\n' "[One]" "table = solver by kind" "queries = 2" "solvers = jps/online, jps/plus" \
        "generate = maze 9$(printf ', maze 9 algorithm=%s' prim kruskal wilson division)" >my.suite
    expect 0 run my.suite --out out --passes 2 --no-cold
    same "$(facts out map kind)" "maze-9|backtracker maze" "maze-9-prim|Prim maze" \
        "maze-9-kruskal|Kruskal maze" "maze-9-wilson|Wilson maze" \
        "maze-9-division|recursive-division maze"
    contains out/report.md "| Prim maze"
    contains out/report.md "5 mazes"
}

test_a_bad_layout_is_refused() {
    local line
    for line in "table = "{map,"map by","map by map","list by map","map by set by kind"} \
        "details = few"; do
        printf '%s\n' "[One]" "generate = maze 9" "$line" >bad.suite
        refuses "bad.suite:3: ${line%% *}: " run bad.suite
    done
    for line in "map by kind" "kind by set"; do
        printf '%s\n' "[One]" "generate = maze 9" "table = $line" >bad.suite
        refuses "bad.suite:3: table: '$line' compares no solvers" run bad.suite
    done
    printf '%s\n' "[One]" "generate = maze 9" "baseline = nobody" >bad.suite
    refuses "[One]: baseline: unknown solver 'nobody'" run bad.suite
}

run_tests
