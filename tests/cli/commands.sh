#!/bin/bash
# Help, usage, list and generate.
# shellcheck source=tests/cli/helpers.bash
source "$(dirname "$0")/helpers.bash"

test_every_command_has_help_with_an_example() {
    local name
    for name in list solve generate run report compare; do
        expect 0 --help
        contains stdout "  $name "
        expect 0 "$name" --help
        contains stdout 'Example:'
        contains stdout "gridrace $name"
    done
}

test_bad_usage_is_refused() {
    refuses 'name a command'
    refuses "unknown command 'slove'" slove
    refuses 'no argument' list everything
}

test_a_failed_write_to_stdout_is_an_error() {
    ln -s /dev/full stdout
    refuses 'No space left' list
    refuses 'No space left' solve --help
}

test_list_gives_the_claims() {
    expect 0 list --json
    json_holds '.[] | select(.name == "astar/heap/manhattan") |
        .moves == ["4", "8", "8-cut", "8-any"] and .optimal == ["4"] and .terrain'
    expect 0 list
    contains stdout 'astar/heap/octile'
}

test_generated_lengths_are_what_solve_finds() {
    local kind sx sy gx gy length
    for kind in maze random rooms empty rects terrain; do
        expect 0 generate "$kind" --size 41x23 --seed 3 --queries 9 --out "new maps/$kind"
        [[ $(wc -l <"new maps/$kind.map.scen") -eq 10 ]] || die "$kind lacks nine queries"
        read -r _ _ _ _ sx sy gx gy length < <(tail -n 1 "new maps/$kind.map.scen")
        expect 0 solve "new maps/$kind.map" --from "$sx,$sy" --to "$gx,$gy" --json
        json_holds "(.cost - $length | fabs) < 1e-7"
    done
}

test_the_seed_decides_the_map() {
    expect 0 generate maze --size 31 --seed 5 --out a
    expect 0 generate maze --size 31x31 --seed 5 --out b.map
    expect 0 generate maze --size 31x31 --seed 6 --out c
    cmp a.map b.map
    if cmp -s a.map c.map; then die "two seeds gave one map"; fi
}

test_the_algorithm_decides_the_maze() {
    local name
    for name in backtracker prim kruskal wilson division; do
        expect 0 generate maze --algorithm $name --size 31 --corridor 2 --loops 5 --out $name
    done
    [[ $(cksum ./*.map | cut -d ' ' -f 1 | sort -u | wc -l) -eq 5 ]] || die "two algorithms gave one maze"
    expect 0 generate maze --size 31 --corridor 2 --loops 5 --out default
    cmp default.map backtracker.map
}

test_generate_refuses_bad_requests() {
    refuses "'eller'; the algorithms are backtracker, prim, kruskal, wilson, division" \
        generate maze --algorithm eller --size 5 --out a
    refuses 'only a maze takes an algorithm' generate rooms --algorithm prim --size 5 --out a
    refuses '16384' generate maze --size 16385x5 --out a
    refuses '--size' generate maze --size 5x --out a
    refuses '--seed' generate maze --size 5x5 --seed -1 --out a
    refuses 'cave' generate cave --size 5x5 --out a
    refuses '--out' generate maze --size 5x5
    refuses 'as in maps/maze' generate maze --size 5x5 --out maps/
}

test_a_full_disk_spoils_no_older_files() {
    expect 0 generate empty --size 4x4 --queries 2 --out maps/a
    cp -r maps before
    (
        ulimit -f 1
        refuses 'maps/a.map: cannot write' generate empty --size 99x99 --out maps/a
        refuses 'maps/a.map.scen: cannot write' generate empty --size 9x9 --out maps/a
    )
    diff -r before maps
}

run_tests
