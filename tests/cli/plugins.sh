#!/bin/bash
# Plug-ins: the ones that ship, and broken ones.
# shellcheck source=tests/cli/helpers.bash
source "$(dirname "$0")/helpers.bash"

example=$BUILD_DIR/plugins/example.so
libtcod=$BUILD_DIR/plugins/libtcod.so
gppc=$BUILD_DIR/tests/plugins/gppc.so
gppc_dynamic=$BUILD_DIR/tests/plugins/gppc_dynamic.so
broken=$BUILD_DIR/tests/plugins/broken.so
faulty=$BUILD_DIR/tests/measure/libfaulty_solvers.so

# holds_its_claims PLUGIN SOLVER KIND RULE
holds_its_claims() {
    expect 0 generate "$3" --size 40x30 --density 30 --out a
    expect 0 run a.map --plugin "$1" --solvers "$2" --moves "$4" --queries 60 --unreachable 0.1 \
        --passes 1 --no-cold --no-report --out "$3-$4"
    grep -F "$2" "$3-$4/summary.csv" >row
    contains row ',ok,'
}

test_the_example_builds_from_the_header_alone() {
    cp "$SOURCE_DIR/plugins/example.c" "$SOURCE_DIR"/impls/include/*.h .
    cc -O2 -shared -fPIC -I. example.c -o example.so
    expect 0 list
    lacks stdout example/bfs
    expect 0 list --plugin example.so --plugin ./example.so
    contains stdout example/bfs
}

test_the_example_holds_its_claims() {
    local rule
    for rule in 4 8 8-cut; do holds_its_claims "$example" example/bfs random "$rule"; done
    refuses 'rule 8-any' solve a.map --from 0,0 --to 1,1 --plugin "$example" --solver example/bfs \
        --moves 8-any
}

test_libtcod_holds_its_claims() {
    local rule
    [[ -f $libtcod ]] || return 0
    for rule in 4 8 8-cut 8-any; do
        holds_its_claims "$libtcod" libtcod/astar random "$rule"
        holds_its_claims "$libtcod" libtcod/astar terrain "$rule"
    done
}

test_a_gppc_entry_races_and_leaves_no_index_behind() {
    mkdir scratch
    export TMPDIR=$PWD/scratch
    holds_its_claims "$gppc" gppc/tiny random 8
    write_map a.map '..'
    # The pipe stays open until the adapter's remover has ended too.
    ENTRY_CRASHES=1 "$GRIDRACE" solve a.map --from 0,0 --to 1,0 --plugin "$gppc" \
        --solver gppc/tiny 2>&1 | cat >output || true
    contains output 'gppc/tiny crashed'
    rmdir scratch
}

test_a_gppc_entry_of_2014_races() {
    holds_its_claims "$BUILD_DIR/tests/plugins/gppc_2014.so" gppc/tiny random 8
}

test_a_dynamic_gppc_entry_hears_of_every_edit() {
    local edits
    local race=(run a.map --plugin "$gppc_dynamic" --solvers 'gppc/*' --queries 60 --passes 2
        --no-cold --no-report)
    holds_its_claims "$gppc_dynamic" gppc/tiny-dynamic random 8
    expect 0 generate random --size 37x21 --density 30 --out a
    for edits in doors builds explore; do
        expect 0 "${race[@]}" --problem changing --edits "$edits" --out "$edits"
        contains "$edits/summary.csv" 'gppc/tiny-dynamic,ok,'
    done
    # Preparing again after each edit would pass the races above too.
    ENTRY_REFUSES_CHANGES=1 expect 1 "${race[@]}" --problem changing --out refused
    contains refused/summary.csv 'gppc/tiny-dynamic,crashed,'
    ENTRY_STALLS=1 expect 1 "${race[@]}" --out stalled
    lacks stalled/summary.csv ',ok,'
    lacks stalled/summary.csv ',timeout,'
}

test_a_broken_plugin_gets_a_clear_message() {
    local defect
    for defect in 'version:ABI version 3' 'function:no free_state' 'bound:bound of nan' \
        'name:name must be' 'rival:named astar/heap/octile already' 'empty:gives no solver' \
        'endless:must return NULL'; do
        BROKEN=${defect%%:*} expect 2 list --plugin "$broken"
        contains stderr "${defect#*:}"
    done
    write_map a.map '..'
    expect 2 solve a.map --from 0,0 --to 1,0 --plugin "$broken" --solver test/broken
    contains stderr 'test/broken could not prepare the map'
    BROKEN=memory expect 2 solve a.map --from 0,0 --to 1,0 --plugin "$broken" --solver test/broken
    contains stderr 'test/broken needs more than'
    echo 'int other;' | cc -shared -x c - -o other.so
    refuses 'lacks the symbol gr_plugin_solver' list --plugin other.so
    refuses 'libm.so.6: cannot load' list --plugin libm.so.6
}

test_what_a_plugin_prints_stays_out_of_the_result() {
    expect 0 list --json --plugin "$broken"
    json_holds '.[-1].name == "test/broken"'
    write_map a.map '..'
    expect 0 solve a.map --from 0,0 --to 1,0 --json --plugin "$faulty" --solver test/chatter
    json_holds '.cost == 1 and .expanded == null'
    contains stderr CHATTER
}

test_solve_catches_a_faulty_solver() {
    local defect
    write_map a.map '...' '.@.' '...'
    for defect in 'short is wrong' 'corner is wrong' 'deny is wrong' 'dither is wrong' \
        'crash crashed' 'exit crashed'; do
        expect 1 solve a.map --from 0,0 --to 2,2 --plugin "$faulty" --solver "test/${defect%% *}"
        contains stderr "test/$defect"
        [[ ! -s stdout ]] || die "test/$defect, yet there is an answer"
    done
    expect 1 solve a.map --from 0,0 --to 2,2 --plugin "$faulty" --solver test/corner --walk-only
    contains stderr 'is wrong'
}

test_globs_and_weights_select_each_solver_once() {
    write_map a.map '...'
    expect 0 run a.map --plugin "$example" --passes 1 --no-cold --no-report --out race \
        --solvers 'ex*, astar/heap/oct?le@2' --solvers 'example/bfs,'
    [[ $(wc -l <race/summary.csv) -eq 3 ]] || die "not two solvers: $(cat race/summary.csv)"
    contains race/summary.csv astar/heap/octile@2
    refuses "unknown solver 'none/*'" run a.map --solvers 'astar/*,none/*'
    refuses "such as jps/online, or race them all as 'jps/*'" run a.map --solvers jps
}

run_tests
