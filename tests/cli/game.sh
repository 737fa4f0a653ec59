#!/usr/bin/env bash
# Many goals, many units, closest cells and large units, in solve and in races.
# shellcheck source=tests/cli/run.bash
source "$(dirname "$0")/run.bash"

plugin=("$BUILD_DIR"/plugins/*example.so)

# The cell (6,0) is cut off. The gap at (2,3) is one cell wide, and the one above it two.
write_level() {
    write_map level.map ".....@." ".....@@" "..@...." "......." "..@...."
}

test_solve_goes_to_the_cheapest_goal() {
    write_map level.map ".@..." ".@..." "....."
    local solver goals=(--to "2,0" --to "1,0" --to "2,2" --to "2,2")
    for solver in goals/nearest jps/plus astar/heap/octile@2; do
        expect 0 solve level.map --from 0,0 "${goals[@]}" --solver $solver --json
        json_holds '.status == "found" and .cost == 4 and .path[-1] == [2, 2] and .expanded > 0'
    done
    contains stderr "the goal (1,0) is a wall"
    expect 0 solve level.map --from 0,0 "${goals[@]}" --problem nearest-goal --png path.png
    contains stdout goals/nearest
    expect 1 solve level.map --from 0,0 --to 1,0 --to 1,1
    refuses "outside" solve level.map --from 0,0 --to 2,2 --to 9,9
    refuses "one --to" solve level.map --from 0,0 "${goals[@]}" --closest
    refuses "one --to" solve level.map --from 0,0 "${goals[@]}" --problem any-angle
}

test_solve_goes_as_close_as_it_can() {
    write_level
    expect 1 solve level.map --from 0,0 --to 6,0
    expect 0 solve level.map --from 0,0 --to 6,0 --closest --json
    json_holds '.status == "closest" and .cost == 4 and .path[-1] == [4, 0]'
    expect 0 solve level.map --from 6,4 --to 6,0 --closest
    contains stdout "closest 6,2"
    expect 0 solve level.map --from 0,0 --to 4,0 --closest --json
    json_holds '.status == "found"'
    expect 1 solve level.map --from 5,0 --to 6,0 --closest
}

test_a_plug_in_is_checked_with_many_goals_and_closest() {
    write_level
    local name own=(--plugin "${plugin[0]}" --moves 4 --json)
    expect 0 list --json --plugin "${plugin[0]}"
    name=$(jq -r '.[-1].name' stdout)
    expect 0 solve level.map --from 0,0 --to 6,0 --closest --solver "$name" "${own[@]}"
    json_holds '.status == "closest" and .path[-1] == [4, 0]'
    expect 0 solve level.map --from 0,0 --to 6,0 --to 6,4 --to 0,3 --solver "$name" "${own[@]}"
    json_holds '.cost == 3'
}

test_a_large_unit_takes_the_wide_gap() {
    write_level
    expect 0 solve level.map --from 0,3 --to 3,3 --moves 4 --unit 1 --json
    json_holds '.cost == 3'
    expect 0 solve level.map --from 0,3 --to 3,3 --moves 4 --unit 2 --json
    json_holds '.cost == 9'
    expect 1 solve level.map --from 0,3 --to 3,3 --unit 3
    contains stderr "does not fit at the start"
    refuses "--unit" solve level.map --from 0,3 --to 3,3 --unit 0
    refuses "takes no --unit" run level.map --unit 2 --problem any-angle
    printf '%s\n' "version 1" "0	level.map	7	5	0	3	3	3	3" >level.scen
    expect 0 run level.scen --unit 2 --moves 4 --solvers jps/online --out out "${quick[@]}"
    contains out/queries.csv "level (unit 2)"
    contains out/queries.csv ",9.000000,9.000000,"
}

test_a_large_unit_meets_a_scenarios_edits() {
    printf '%s\n' "type patch" "patches 1" "patch 0" "height 1" "width 1" map @ >dot.patch
    printf '%s\n' "version 2" "height 3" "width 7" "cost 1 octile" "patch dot.patch" commands \
        "Q 0 0 0 5 0 5" "P 0 0 3 0" "Q 0 0 0 5 0 7" "P 0 0 3 2" "Q 0 0 0 5 0 7" >dot.scen
    expect 0 run dot.scen --unit 2 --moves 4 --solvers jps/online --out out "${quick[@]}"
    contains out/queries.csv ",5.000000,5.000000,"
    contains out/queries.csv ",7.000000,7.000000,"
    contains out/queries.csv "jps/online,3,,,"
}

test_races_say_where_the_special_methods_overtake() {
    printf '%s\n' "[*]" "generate = terrain 32" "solvers = astar/heap/octile, astar/heap/octile@2, goals/*" \
        "[A]" "units = 2" "[B]" "units = 20" "[C]" "goals = 2" "[D]" "goals = 20" >my.suite
    expect 0 run my.suite --queries 40 --passes 2 --time-limit 2 --out out
    contains out/summary.csv shared-goal
    contains out/summary.csv nearest-goal
    contains out/report.md "## With more units"
    contains out/report.md "## With more goals"
    contains out/report.md plots/units.svg
    contains out/report.md plots/goals.svg
    lacks out/report.md plots/edit-rate.svg
}

test_a_wrong_answer_is_caught_and_can_be_repeated() {
    expect 0 generate rooms --size 40x40 --out rooms
    local option line
    for option in units goals; do
        expect 1 run rooms.map --$option 5 --plugin "$faulty" \
            --solvers test/deny --out $option "${quick[@]}"
        contains $option/summary.csv ,wrong,
        line=$(columns $option/summary.csv reproduce)
        if bash -c "${line#\'} --out again-$option" >/dev/null 2>&1; then die "not repeated: $line"; fi
        contains again-$option/summary.csv ,wrong,
    done
}

test_the_smallest_maps_can_be_raced() {
    write_map dot.map "."
    write_map pair.map ".." "@@"
    expect 0 run dot.map pair.map --units 3 --solvers 'goals/*' --out units "${quick[@]}"
    expect 0 run dot.map pair.map --goals 3 --solvers 'goals/*' --out goals "${quick[@]}"
    refuses "from 1 to 10000" run dot.map --units 0
    refuses "not for many goals" run dot.map --goals 2 --unreachable 0.5
}

test_a_list_with_one_goal_or_one_start_is_used() {
    write_level
    printf '%s\n' "version 1" "0	level.map	7	5	0	0	4	0	4" "0	level.map	7	5	6	0	4	0	0" >units.scen
    expect 0 run units.scen --problem shared-goal --solvers goals/field --out units "${quick[@]}"
    [[ $(wc -l <units/queries.csv) == 3 ]] || die "not the two rows: $(cat units/queries.csv)"
    printf '%s\n' "version 1" "0	level.map	7	5	0	0	4	0	4" "0	level.map	7	5	0	0	0	3	3" >goals.scen
    expect 0 run goals.scen --problem nearest-goal --solvers jps/plus --out goals "${quick[@]}"
    contains goals/queries.csv ",3.000000,3.000000,"
}

run_tests
