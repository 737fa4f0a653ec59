#!/usr/bin/env bash
# `make maps`, and the offer of `make bench`, against a server on the loopback address.
# shellcheck source=../cli/helpers.bash
source "$SOURCE_DIR/tests/cli/helpers.bash"

# Serves the sets maze and room until the test ends.
serve() {
    local set port
    for set in maze room; do
        mkdir -p "site/$set"
        write_map "$set.map" .. ..
        echo 'version 1' >"$set.map.scen"
        (cmake -E tar cf "site/$set/$set-map.zip" --format=zip "$set.map" &&
            cmake -E tar cf "site/$set/$set-scen.zip" --format=zip "$set.map.scen" &&
            cd "site/$set" && sha256sum -- *.zip) >>sums
    done
    coproc server { exec python3 -u -m http.server --bind 127.0.0.1 --directory site 0 2>requests; }
    server_id=$!
    trap 'kill "$server_id"' EXIT
    read -r _ _ _ _ _ port _ <&"${server[0]}"
    export MAPS_URL=http://127.0.0.1:$port MAPS_DIR="$PWD/my maps/standard" MAPS_SUMS=$PWD/sums
    export no_proxy=127.0.0.1
}

# make_maps STATUS VARIABLE...
make_maps() {
    local wanted=$1 status=0
    shift
    MAKEFLAGS='' make -C "$SOURCE_DIR" maps "$@" >stdout 2>stderr || status=$?
    [[ $status == "$wanted" ]] || die "make maps gave $status: $(cat stderr)"
}

# holds FILE...: and nothing else.
holds() {
    local found
    found=$(find "my maps" -mindepth 1 ! -path "my maps/standard" -printf '%f\n' | sort | xargs)
    [[ $found == "$*" ]] || die "found '$found', not '$*'"
}

test_gets_mazes_by_default_and_only_once() {
    serve
    make_maps 0
    holds maze maze.map maze.map.scen
    cmp maze.map "$MAPS_DIR/maze/maze.map"
    make_maps 0 SETS=all
    holds maze maze.map maze.map.scen room room.map room.map.scen
    [[ $(grep -c maze-map.zip requests) == 1 ]] || die "downloaded twice"
}

test_an_install_gets_maps_where_its_program_looks() {
    serve
    unset MAPS_DIR
    cmake --install "$BUILD_DIR" --prefix "$PWD/my prefix" >/dev/null
    "my prefix/share/gridrace/scripts/get-maps.sh" >stdout
    cmp maze.map "my prefix/share/gridrace/maps/standard/maze/maze.map"
}

test_a_wrong_checksum_leaves_nothing() {
    serve
    echo damage >>site/maze/maze-scen.zip
    make_maps 2
    contains stderr 'maze-scen.zip has the SHA-256'
    contains stderr "by hand, unpack these two archives into $MAPS_DIR/maze/"
    holds
}

test_a_failed_download_keeps_the_finished_sets() {
    serve
    rm site/room/room-scen.zip
    make_maps 2 SETS=maze,room
    contains stderr "$MAPS_URL/room/room-scen.zip"
    holds maze maze.map maze.map.scen
}

test_an_unknown_set_downloads_nothing() {
    serve
    make_maps 2 SETS='maze moon'
    contains stderr "unknown set 'moon'; choose from: maze room"
    lacks requests GET
}

# make_bench ANSWER VARIABLE...: with a program that only notes its arguments in the file raced.
# The answer is typed on a terminal, unless it is "-".
make_bench() {
    local answer=$1
    shift
    mkdir -p build
    rm -f raced
    printf '#!/bin/sh\necho "$@" >"%s/raced"\n' "$PWD" >build/gridrace
    chmod +x build/gridrace
    local make=(env MAKEFLAGS= make -C "$SOURCE_DIR" --old-file=all bench "BUILD=$PWD/build" "$@")
    if [[ $answer == - ]]; then
        echo y | "${make[@]}" >stdout 2>&1
    else
        python3 -c '
import pty, os, subprocess, sys
keyboard, terminal = pty.openpty()
os.write(keyboard, sys.argv[1].encode() + b"\n")
subprocess.run(sys.argv[2:], stdin=terminal, stdout=terminal, stderr=terminal, check=True)
sys.stdout.buffer.write(os.read(keyboard, 65536))' "$answer" "${make[@]}" >stdout
    fi
    [[ -f raced ]] || die "nothing was raced: $(cat stdout)"
}

test_bench_downloads_the_mazes_after_a_yes() {
    serve
    make_bench y
    contains stdout "Download them from $MAPS_URL?"
    holds maze maze.map maze.map.scen
    contains raced "run default --standard-maps $MAPS_DIR"
    make_bench y
    lacks stdout Download
}

test_bench_uses_no_network_without_a_yes() {
    serve
    make_bench ''
    contains stdout 'Going on without them'
    make_bench -
    lacks stdout Download
    make_bench y STANDARD_MAPS=elsewhere
    contains raced '--standard-maps elsewhere'
    printf '%s\n' '[One]' 'generate = maze 9' >my.suite
    make_bench y "SUITE=$PWD/my.suite"
    lacks requests GET
}

test_bench_goes_on_after_a_failed_download() {
    serve
    rm site/maze/maze-scen.zip
    make_bench yes
    contains stdout 'Going on without them'
    holds
}

run_tests
