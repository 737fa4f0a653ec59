#!/usr/bin/env bash
# The search loops are written over function pointers, which a release build must resolve.
# shellcheck source=../cli/helpers.bash
source "$SOURCE_DIR/tests/cli/helpers.bash"

# Prints "loop NAME" for each function named find*, and "indirect NAME" for each call through a
# pointer in it, or to a heuristic that was not inlined, on x86-64 or arm64.
scan() {
    objdump --disassemble --no-show-raw-insn "$@" | awk '
        /^[0-9a-f]+ <.*>:$/ { name = $2; inside = name ~ /^<find/; if (inside) print "loop", name }
        inside && /\t(notrack +)?callq? +\*|\tblr\t|<estimate_[a-z_]*>$/ { print "indirect", name }'
}

test_the_scan_sees_an_indirect_call() {
    echo 'int find_planted(int (*step)(void)) { return step() + 1; }' |
        "$CC" -O2 -x c -c - -o planted.o
    scan planted.o >found
    contains found 'indirect <find_planted>'
}

test_no_search_loop_has_one() {
    local family objects
    for family in open_lists textbook jps goals replan hpa; do
        mapfile -t objects < <(find "$BUILD_DIR/impls" -path "*_objects.dir/$family/*" -name '*.o')
        scan "${objects[@]}" >found
        contains found 'loop <find'
        if grep indirect found; then die "indirect calls in $family"; fi
    done
}

run_tests
