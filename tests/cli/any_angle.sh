#!/usr/bin/env bash
# The problem any-angle, and the adapter for its entries.
# shellcheck source=tests/cli/run.bash
source "$(dirname "$0")/run.bash"

entry=(--plugin "$BUILD_DIR/tests/plugins/gppc_any_angle.so")
straight=(solve a.map --problem any-angle "${entry[@]}" --solver gppc/straight)

test_a_grid_solver_is_the_baseline() {
    write_map a.map '.....' '.....'
    printf 'version 1\n' >a.map.scen
    printf '0\ta.map\t5\t2\t0\t0\t4\t1\t%s\n' 4.41421356 4.12310563 >>a.map.scen
    expect 0 run a.map.scen --problem any-angle "${entry[@]}" --queries all --passes 2 --out out \
        --solvers jps/online,astar/heap/octile@2,gppc/straight
    lacks stderr 'wrong length'
    same "$(columns out/summary.csv problem solver status bound)" 'any-angle|jps/online|ok|3' \
        'any-angle|astar/heap/octile@2|ok|6' 'any-angle|gppc/straight|ok|1.5'
    same "$(columns out/queries.csv shortest cost | sed -E 's/(\.[0-9]{4})[0-9]*/\1/g' | uniq)" \
        '4.1231|4.4142' '4.1231|4.1231'
    [[ $(columns out/summary.csv cold_ns | grep -c .) == 3 ]] || die "a cold start is missing"
    contains out/report.md 'any angle'
    printf '0\ta.map\t5\t2\t0\t0\t4\t1\t4.3\n' >>a.map.scen
    expect 0 run a.map.scen --problem any-angle --solvers jps/online --out again "${quick[@]}"
    contains stderr 'a.map.scen:4: of the queries used, 0 start or end on a wall and 1 have'
}

test_generated_queries_get_any_angle_lengths() {
    make_map a 40
    expect 0 run a.map --problem any-angle --queries 50 --unreachable 0.1 --out out "${quick[@]}"
    grep -Eq '^jps/online\|0\.[01]' <<<"$(columns out/summary.csv solver excess_mean)" ||
        die "grid paths have no excess"
}

test_a_resumed_race_keeps_the_number_of_queries_that_fits_the_checker() {
    awk 'BEGIN { for (y = 0; y < 200; y++) { for (x = 0; x < 200; x++)
        printf "%s", (x % 2 && y % 2 ? "#" : "."); print "" } }' >pillars.txt
    expect 0 run pillars.txt --problem any-angle --solvers jps/online,jps/plus --time-limit 0.5 \
        --out out "${quick[@]}"
    contains stderr 'queries, not 100, as the checker is slow'
    local required
    required=$(jq '.races[0].queries' out/run.json)
    sed -i '$d' out/summary.csv
    expect 0 run --resume out
    contains stderr "$required queries, not 100"
    same "$(columns out/summary.csv queries)" "$required" "$required"
}

test_an_any_angle_solver_enters_no_grid_problem() {
    make_map a 8
    expect 0 list --json "${entry[@]}"
    json_holds '.[-1] | .moves == [] and .optimal == [] and .problems == ["any-angle"]'
    json_holds '.[] | select(.name == "jps/plus") |
        (.problems | index("any-angle")) and (.optimal_in | index("any-angle") | not)'
    local problem
    for problem in path changing; do
        expect 0 run a.map --problem "$problem" "${entry[@]}" --solvers jps/online,gppc/straight \
            --queries 5 --out "$problem" "${quick[@]}"
        same "$(columns "$problem/summary.csv" status | sort)" ok unsupported
    done
    refuses 'needs --problem any-angle' solve a.map --from 0,0 --to 1,1 "${entry[@]}" \
        --solver gppc/straight
}

test_rules_and_terrain_are_refused() {
    write_map a.map '.S.'
    refuses 'no movement rule' run a.map --problem any-angle --moves 4 --out out
    refuses 'no terrain' run a.map --problem any-angle --terrain S=3 --out out
    refuses 'no movement rule' "${straight[@]}" --from 0,0 --to 2,0 --moves 8-any
    refuses 'no terrain' "${straight[@]}" --from 0,0 --to 2,0 --terrain S=3
    refuses "for 'gridrace run'" solve a.map --from 0,0 --to 2,0 --problem changing
}

test_a_wrong_answer_is_saved_and_comes_again() {
    make_map a 40
    expect 1 run a.map --problem any-angle "${entry[@]}" --solvers gppc/straight --out out \
        "${quick[@]}"
    same "$(columns out/summary.csv status)" wrong
    [[ -s out/$(columns out/summary.csv picture) ]] || die "there is no picture"
    local reproduce status=0
    reproduce=$(columns out/summary.csv reproduce)
    bash -c "${reproduce#\'} --out again --no-report" >stdout 2>stderr || status=$?
    same "$status" 1
    same "$(columns again/summary.csv problem status)" 'any-angle|wrong'
    lacks stderr 'wrong length'
}

test_solve_gives_the_turning_points() {
    write_map a.map '.....' '..@..' '.....' '.....'
    ENTRY_VIA='1 1.5  2 2  3 2' expect 0 "${straight[@]}" --from 0,1 --to 4,2 --json --png a.png
    json_holds '.path == [[0,1],[2,2],[4,2]] and (.cost - 4.236068 | fabs) < 1e-6'
    [[ -s a.png ]] || die "there is no picture"
    expect 0 solve a.map --problem any-angle --solver jps/online --from 0,0 --to 4,0 --json
    json_holds '.path == [[0,0],[4,0]]'
    expect 0 solve a.map --problem any-angle --from 0,1 --to 4,2 --json
    json_holds '.solver == "anyangle/online" and .path == [[0,1],[2,2],[4,2]]'
    expect 0 "${straight[@]}" --from 1,1 --to 1,1 --json
    json_holds '.path == [[1,1]] and .cost == 0'
    expect 1 "${straight[@]}" --from 1,1 --to 2,1 --json
    json_holds '.path == [] and .status == "no_path"'
}

test_real_waypoints_are_walked_as_given() {
    write_map a.map '.....' '..@..' '.....' '.....'
    local query=("${straight[@]}" --from '0,1' --to '4,1') via
    ENTRY_VIA='2.5 0.5' expect 0 "${query[@]}" --json
    json_holds '.path == [[0,1],[2.5,0.5],[4,1]] and (.cost - 4.130649 | fabs) < 1e-6'
    ENTRY_VIA='1.9999999 1.0000001' expect 0 "${query[@]}" --json
    json_holds '.path == [[0,1],[4,1]]'
    # The first segment touches a corner of the wall, and rounding its end moves it inside.
    ENTRY_VIA='2.66666667 2.33333333  3.5 1.5' expect 0 "${query[@]}"
    ENTRY_VIA='2.5 1.001' expect 1 "${query[@]}"
    contains stderr 'enters the wall at (2,1)'
    for via in '-0.2 1' '1 nan' '65538 1' '5.2 0'; do
        ENTRY_VIA=$via expect 1 "${query[@]}"
        contains stderr 'leaves the map'
    done
}

test_an_entrys_segments_are_at_least_a_hundredth_long() {
    write_map a.map '.....' '..@..' '.....' '.....'
    local query=("${straight[@]}" --from '0,1' --to '4,1') via
    # Rounding shortens the first, and the others end just beside a corner that they touch.
    for via in '0.50004 0.5  0.51004 0.5' '2.004 1' '1.996 1'; do
        ENTRY_VIA=$via expect 0 "${query[@]}"
    done
    for via in '0.005 1' '2 1  2.004 1' '1.998 1  2.002 1' '3.999 0.999'; do
        ENTRY_VIA=$via expect 1 "${query[@]}"
        contains stderr 'is shorter than 0.01'
    done
    for via in '2 1  2 1' '2 1  2.00001 1'; do
        ENTRY_VIA=$via expect 1 "${query[@]}"
        contains stderr 'twice in a row'
    done
}

run_tests
