# What the tests of `gridrace run` share.
# shellcheck source=tests/cli/helpers.bash
source "$(dirname "${BASH_SOURCE[0]}")/helpers.bash"

# shellcheck disable=SC2034 # the tests use these
faulty=$BUILD_DIR/tests/measure/libfaulty_solvers.so quick=(--passes 2 --no-cold --no-report)

# Found once, since a version manager's wrapper takes longer than the scripts below.
python=$(python3 -c 'import sys; print(sys.executable)')

# columns FILE NAME...: those columns of each row, joined by '|'.
columns() {
    "$python" -S -c '
import csv, sys
for row in csv.DictReader(open(sys.argv[1], newline="", encoding="utf-8")):
    print("|".join(row[name] for name in sys.argv[2:]))' "$@"
}

# same TEXT EXPECTED_LINE...
same() {
    local found=$1
    shift
    [[ $found == "$(printf '%s\n' "$@")" ]] || die "expected: $*; found: $found"
}

# make_map NAME SIDE
make_map() {
    expect 0 generate random --size "$2x$2" --queries 5 --out "$1"
}
