#!/bin/bash
# Maps in the forms that people type and save.
# shellcheck source=tests/cli/helpers.bash
source "$(dirname "$0")/helpers.bash"

saved=$SOURCE_DIR/tests/data/saved-files

test_each_file_gives_its_result() {
    local file options cost message words
    while IFS=$'\t' read -r file options cost message; do
        read -ra words <<<"${options%-}"
        words=(solve "$saved/$file" --moves 4 --json "${words[@]}")
        case $cost in
        refused) expect 2 "${words[@]}" ;;
        'no path') expect 1 "${words[@]}" && json_holds '.status == "no_path"' ;;
        *) expect 0 "${words[@]}" && json_holds ".cost == $cost" ;;
        esac
        [[ $cost == refused ]] || contains stderr ' cells, '
        if [[ $message == - ]]; then
            ! grep -v ' x [0-9]* cells, ' stderr || die "$file: $(cat stderr)"
        else
            contains stderr "$message"
        fi
    done < <(tail -n +2 "$saved/cases.tsv")
}

quick=(--solvers astar/heap/octile --queries 10 --passes 1 --no-report)

# stored FOLDER FILTER: a value of the run's record.
stored() {
    jq -r "$2" "$1/run.json"
}

long_queries() {
    awk -F, 'NR > 1 && $6 > 9' "$1/queries.csv"
}

test_a_run_says_and_keeps_what_it_read() {
    local reading="5 x 4 cells, from lines 1 to 4, split at '-': 14 of 1 (free), 6 of 0 (wall)"
    write_map a.map ... ...
    expect 0 run "$saved/hyphen-separated.csv" a.map --terrain 0=wall "${quick[@]}" --no-cold --out out
    contains stderr "hyphen-separated.csv: $reading"
    [[ $(grep -c ' cells, ' stderr) == 1 ]] || die "a Moving AI map has a summary"
    [[ $(stored out '.races[0].reading') == "$reading" && -z $(stored out '.races[1].reading') ]] ||
        die "run.json lacks the summary"
}

test_a_run_says_which_region_its_queries_lie_in() {
    expect 0 run "$saved/track.png" "${quick[@]}" --no-cold --out surround
    contains stderr 'the 406 cells joined to (0,0); for the next, of 18 cells, add --inside 8,8'
    expect 0 run "$saved/track.png" "${quick[@]}" --no-cold --inside 8,8 --out track
    lacks stderr 'largest region'
    # The track is a loop of 18 cells, so no path on it is longer than 9.
    [[ -z $(long_queries track) && -n $(long_queries surround) ]] || die "queries in the wrong region"
    local hash
    for hash in .plan_hash '.races[0].queries_hash'; do
        [[ $(stored surround "$hash") != "$(stored track "$hash")" ]] || die "the same $hash"
    done
    refuses '--inside 7,7 is a wall' run "$saved/track.png" --inside 7,7
    refuses 'outside the 24 x 19 map' run "$saved/track.png" --inside 24,0
    for point in 8 8,8,8 -1,8 65544,8; do
        refuses 'is not X,Y' run "$saved/track.png" --inside=$point
    done
}

test_layers_reach_a_suite_and_its_cold_starts() {
    cp "$SOURCE_DIR/tests/formats/samples/level.tmx" .
    refuses "'a/floor', 'a/walls'" solve level.tmx --from 0,0 --to 2,0
    expect 1 solve level.tmx --from 0,0 --to 2,1 --layer floor --layer walls --terrain 1=free,2=wall
    printf '%s\n' '[level]' 'maps = level.tmx' 'layer = walls' 'terrain = other=wall' >my.suite
    expect 0 run my.suite "${quick[@]}" --out out
    grep -rq '"exit_codes"' out || die "no cold start was timed"
}

test_scenarios_find_the_maps_of_their_set() {
    mkdir -p maps/mapf scenarios/mapf/even
    write_map maps/mapf/a.map ... ...
    printf 'version 1\n0\ta.map\t3\t2\t0\t0\t2\t0\t2\n' >scenarios/mapf/even/a-1.scen
    expect 0 run scenarios "${quick[@]}" --no-cold --out out
}

run_tests
