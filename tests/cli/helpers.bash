# shellcheck shell=bash
# Sourced by each end-to-end test, which defines functions named test_* and ends with run_tests.
# CTest sets GRIDRACE (the program), SOURCE_DIR and BUILD_DIR.
set -euo pipefail

die() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect STATUS ARGUMENT...: runs the program, leaving its output in the files stdout and stderr.
expect() {
    local wanted=$1 status=0
    shift
    "$GRIDRACE" "$@" >stdout 2>stderr || status=$?
    [[ $status == "$wanted" ]] || die "gridrace $* gave $status, not $wanted: $(cat stderr)"
}

# contains FILE TEXT
contains() {
    grep -qF -- "$2" "$1" || die "$1 lacks '$2': $(head -c 2000 "$1")"
}

# lacks FILE TEXT
lacks() {
    [[ -f $1 ]] || die "$1 is missing"
    if grep -qF -- "$2" "$1"; then die "$1 has '$2'"; fi
}

# json_holds FILTER: the file stdout is JSON, for which the jq filter is true.
json_holds() {
    jq -e "$1" stdout >/dev/null || die "not $1: $(head -c 2000 stdout)"
}

# refuses TEXT ARGUMENT...: the program exits 2, with one line on stderr that holds the text.
refuses() {
    local text=$1
    shift
    expect 2 "$@"
    contains stderr "$text"
    [[ $(wc -l <stderr) -eq 1 ]] || die "more than one line: $(cat stderr)"
}

# write_map FILE ROW...
write_map() {
    local file=$1
    shift
    printf '%s\n' "type octile" "height $#" "width ${#1}" map "$@" >"$file"
}

# Runs each test in an empty folder of its own, and stops at the first failure.
run_tests() {
    local name
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    for name in $(compgen -A function test_); do
        echo "$name"
        mkdir "$scratch/$name"
        (cd "$scratch/$name" || exit; "$name")
    done
}
