#!/bin/bash
# Races on maps that change.
# shellcheck source=tests/cli/run.bash
source "$(dirname "$0")/run.bash"

# A door in the middle of a 3 x 3 map shuts, and opens again.
write_scenario() {
    printf '%s\n' "type patch" "patches 3" "patch 0" "height 3" "width 1" map @ . @ \
        "patch 1" "height 1" "width 1" map T "patch 2" "height 1" "width 1" map . >door.patch
    printf '%s\n' "version 2" "height 3" "width 3" "cost 2 euclidean octile" "patch door.patch" \
        commands "P 0 0 1 0" "Q 0 0 0 2 0 9 4" "P 1 1 1 1" "Q 1 0 0 2 0 9 -1" "Q 1 0 0 0 2 9 2" \
        "P 2 2 1 1" "P 2 2 1 0" "Q 2 0 0 2 0 9 2" >door.scen
}

test_a_scenario_of_version_2_is_judged_on_the_map_as_it_then_was() {
    write_scenario
    expect 0 run door.scen --solvers 'astar/heap/octile,jps/plus,indexed/labels' --out out --passes 3
    lacks stderr "wrong length"
    same "$(columns out/summary.csv problem status queries cold_ns | uniq -c | xargs)" \
        "3 changing|ok|4|"
    same "$(columns out/queries.csv cost | xargs -d'\n' -n4 | uniq)" "4.000000  2.000000 2.000000"
    contains stdout "Of which edits"
}

test_a_scenario_as_windows_saves_it_gives_the_same_answers() {
    write_scenario
    mkdir saved
    local file
    for file in door.scen door.patch; do
        { printf '\xef\xbb\xbf' && sed 's/$/\r\n\r/; s/^patch /Patch\t/; s/^Q/q/' $file; } >saved/$file
    done
    expect 0 run saved --solvers jps/online --out out "${quick[@]}"
    same "$(columns out/queries.csv cost | xargs -d'\n')" "4.000000  2.000000 2.000000"
}

test_a_wrong_published_length_is_blamed_on_the_file() {
    write_scenario
    sed -i 's/0 2 9 2$/0 2 9 -1/' door.scen
    expect 0 run door.scen --solvers jps/online --out out "${quick[@]}"
    contains stderr "door.scen:11: of the queries used, 1 have a wrong length"
}

test_a_broken_scenario_is_refused_with_its_line() {
    local change message
    while IFS='|' read -r change message; do
        write_scenario
        sed -i "$change" door.scen door.patch
        refuses "$message" run door.scen
    done <<'EOF'
s/P 1 1 1 1/P 1 3 1 1/|door.scen:9: there is no patch 3
s/P 0 0 1 0/P 0 0 1 1/|door.scen:7: the 1 x 3 patch does not fit
s/Q 1 0 0 0 2 9 2/Q 1 0 0 0 3 9 2/|door.scen:11: the goal (0,3) is outside
s/ 9 -1/ -1/|door.scen:10: expected 'Q bucket
s/euclidean octile/euclidean other/|door.scen:4: expected 'cost N'
s/patch door.patch/patch gone.patch/|door.scen:5: cannot find the patch file gone.patch
s/patches 3/patches 4/|door.patch:19: the file has 3 of its 4 patches
s/^T$/?/|door.patch:14:
/^Q/d|the scenario has no queries
EOF
    write_scenario
    refuses "for the problem changing, not path" run door.scen --problem path
    refuses "has its own edits" run door.scen --edits doors
    refuses "--terrain does not apply" run door.scen --terrain T=2
}

test_generated_episodes_of_every_kind_under_every_rule() {
    expect 0 generate rooms --size 40x24 --room 8 --queries 1 --out rooms
    expect 0 generate terrain --size 30x30 --queries 1 --out hills
    write_map dot.map .
    write_map line.map ......@...............@....
    local kind rules=(4 8 8-cut 8-any) turn=0
    for kind in doors builds explore doors builds explore; do
        expect 0 run ./*.map --edits $kind --moves "${rules[turn++ % 4]}" --queries 23 \
            --seed $turn --out $turn "${quick[@]}"
        same "$(columns $turn/summary.csv problem status queries | sort -u)" "changing|ok|23"
        same "$(jq -r '.races[0].variant' $turn/run.json)" $kind
    done
    expect 0 run ./*.map --edits explore --moves 8 --queries 23 --seed 6 --out again "${quick[@]}"
    same "$(columns again/queries.csv episode shortest expanded)" \
        "$(columns 6/queries.csv episode shortest expanded)"
}

test_explore_takes_forty_walks_by_default() {
    expect 0 generate rooms --size 48 --room 8 --queries 1 --out rooms
    expect 0 run rooms.map --edits explore --solvers astar/heap/octile,replan/dstar-lite --out out \
        "${quick[@]}"
    same "$(columns out/queries.csv solver episode | uniq | cut -d'|' -f1 | uniq -c | xargs)" \
        "40 astar/heap/octile 40 replan/dstar-lite"
}

test_options_that_do_not_fit_are_refused() {
    make_map level 8
    refuses "the problems are path, changing" run level.map --problem moving
    refuses "not doors, builds or explore" run level.map --edits walls
    refuses "but the problem is path" run level.map --problem path --edits doors
    refuses "--edit-rate: '0'" run level.map --edit-rate 0
    refuses "not for explore" run level.map --edits explore --edit-rate 2
    refuses "--unreachable is not for" run level.map --problem changing --unreachable 0.5
}

test_a_solver_that_ignores_edits_is_wrong_and_the_case_is_saved() {
    expect 0 generate rooms --size 32 --room 8 --queries 1 --out rooms
    expect 1 run rooms.map --edits doors --plugin "$faulty" --solvers test/stale,test/right --out out \
        "${quick[@]}"
    same "$(columns out/summary.csv solver status | sort)" "test/right|ok" "test/stale|wrong"
    local reproduce
    reproduce=$(columns out/summary.csv reproduce | grep .)
    bash -c "${reproduce#\'} --solvers jps/online --out again ${quick[*]}" 2>stderr &&
        die "the wrong answer did not come again"
    lacks stderr "wrong length"
    same "$(columns again/summary.csv solver status | sort)" "jps/online|ok" "test/stale|wrong"
}

test_problems_are_ranked_apart_and_edit_rates_are_plotted() {
    printf '%s\n' "[*]" "generate = rects 24" "solvers = jps/online, astar/fifo/octile" \
        "queries = 10" "[Fixed]" "[Rare]" "edits = builds" "edit-rate = 0.1" "[Often]" \
        "edits = builds" "edit-rate = 10" >my.suite
    expect 0 run my.suite --passes 2 --no-cold --out out
    same "$(columns out/summary.csv problem | uniq)" path changing
    contains out/report.md plots/edit-rate.svg
    expect 0 compare out out
    expect 0 list --json
    json_holds '.[0].problems | index("changing")'
}

test_the_published_lengths_match() {
    [[ -n ${GRIDRACE_TEST_MAPS:-} ]] || return 0
    expect 0 run "$GRIDRACE_TEST_MAPS/changing/dao_arena2.scen" --solvers jps/plus --passes 1 \
        --no-report --out out
    lacks stderr "wrong length"
    same "$(columns out/summary.csv status queries)" "ok|2000"
}

run_tests
