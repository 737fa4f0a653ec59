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
        if [[ $message == - ]]; then
            [[ ! -s stderr ]] || die "$file: $(cat stderr)"
        else
            contains stderr "$message"
        fi
    done < <(tail -n +2 "$saved/cases.tsv")
}

run_tests
