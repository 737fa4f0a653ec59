#!/usr/bin/env bash
# The frame loop and the Python lines of docs/library.md, taken from the page itself.
# shellcheck source=example.bash
source "$SOURCE_DIR/tests/shipping/example.bash"

test_the_frame_loop_prints_what_the_page_says() {
    docs_block c 2 >frames.c
    "$CC" -Wall -Wextra -Werror -I"$SOURCE_DIR/impls/include" frames.c "$LIBRARY" -lm -o frames
    ./frames >printed
    docs_block text | diff - printed || die "the page is out of date"
}

test_the_python_lines_find_the_path() {
    docs_block python >example.py
    LD_LIBRARY_PATH=$(dirname "$SHARED_LIBRARY") python3 example.py >printed
    contains printed "[(0, 0), (0, 1), (2, 1), (2, 0)]"
}

run_tests
