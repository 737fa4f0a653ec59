#!/bin/bash
# Solvers that are programs.
# shellcheck source=tests/cli/run.bash
source "$(dirname "$0")/run.bash"

example="'$python' '$SOURCE_DIR/plugins/example.py'"

# write_program FILE ANSWER: it takes the map, then runs ANSWER for each query.
write_program() {
    printf '%s\n' 'echo "solver test/shell 8=1"' 'read -r _ _ height _' \
        "for ((y = 0; y < height; y++)); do read -r _; done" 'echo ready' \
        "while read -r _; do $2; done" >"$1"
}

test_the_python_example_lists_solves_and_races() {
    expect 0 list --json --program "$example"
    json_holds '.[-1] | .name == "example/python" and .optimal == ["4"] and (.terrain | not)'
    write_map a.map .@. ... .@@ .@.
    expect 0 solve a.map --from 0,0 --to 2,0 --program "$example" --json
    json_holds '.solver == "example/python" and .cost == 4'
    expect 1 solve a.map --from 0,0 --to 2,3 --program "$example"
    contains stdout "no path"
    expect 0 run a.map --program "$example" --solvers 'example/*' --unreachable 0.2 --queries 10 \
        --passes 2 --out out
    same "$(columns out/summary.csv solver status reason)" "example/python|ok|"
    [[ -n $(columns out/summary.csv cold_ns) ]] || die "it has no cold start"
    (($(columns out/summary.csv peak_bytes) > 1000000)) || die "the interpreter's memory is missing"
    contains out/report.md "for the pipe"
    refuses "name them again" run --resume out
    expect 0 run a.map --program "$example" --edits builds --queries 10 --out edited "${quick[@]}"
    contains edited/summary.csv "example/python,ok"
}

test_the_javascript_example_races() {
    command -v node >/dev/null || return 0
    make_map level 16
    expect 0 run level.map --program "node '$SOURCE_DIR/plugins/example.mjs'" --moves 4 \
        --solvers 'example/*' --unreachable 0.2 --queries 10 --out out "${quick[@]}"
    same "$(columns out/summary.csv solver status)" "example/javascript|ok"
}

test_a_faulty_program_is_reported_with_its_stderr_and_the_race_goes_on() {
    make_map level 12
    local answer status reason limit turn=0
    while IFS='|' read -r answer status reason; do
        limit=20
        [[ $status != timeout ]] || limit=2
        write_program faulty.sh "echo my-trouble >&2; $answer"
        "$GRIDRACE" run level.map --program "bash faulty.sh" --solvers 'test/shell,jps/online' \
            --time-limit "$limit" --memory-limit 60 --out $((++turn)) "${quick[@]}" >stdout 2>stderr || true
        same "$(columns $turn/summary.csv solver status | sort)" "jps/online|ok" "test/shell|$status"
        contains stderr my-trouble
        contains stderr "$reason"
    done <<EOF
echo rubbish|crashed|but got 'rubbish'
echo path 1 2 3|crashed|pairs of whole numbers
yes no-end|crashed|but got 'no-end'
exit 3|crashed|exited with status 3
echo path|wrong|no path
sleep 60|timeout|over the time limit
'$python' -c 'import time; held = b"x" * 200000000; time.sleep(60)'|memory|over the memory limit
EOF
}

test_a_program_that_never_reads_or_never_greets() {
    expect 0 generate empty --size 300 --queries 1 --out large
    echo 'echo "solver test/deaf 8=1"; echo my-trouble >&2; sleep 60' >deaf.sh
    echo 'echo no-module >&2; exit 1' >mute.sh
    expect 1 run large.map --program "bash deaf.sh" --program "bash mute.sh" --time-limit 2 \
        --solvers 'test/*,program/*,jps/online' --queries 2 --out out "${quick[@]}"
    same "$(columns out/summary.csv solver status | sort)" "jps/online|ok" "program/mute.sh|crashed" \
        "test/deaf|timeout"
    contains stderr my-trouble
    contains stderr no-module
    refuses "exited with status 1; it printed: no-module" list --program "bash mute.sh"
    expect 1 solve large.map --from 0,0 --to 1,1 --program "bash deaf.sh" --time-limit 0.2
    contains stderr "test/deaf did not answer in time"
    refuses "--time-limit" solve large.map --from 0,0 --to 1,1 --time-limit 0
    refuses "but got 'hello'" solve large.map --from 0,0 --to 1,1 --program "echo hello"
    refuses "the bound '0.5'" list --program "echo solver a 8=0.5"
    refuses "no-such-program" run large.map --program no-such-program
}

test_a_program_that_died_before_naming_its_solver_is_the_cause() {
    make_map level 12
    echo 'echo no-module >&2; exit 3' >mute.sh
    local cause="mute.sh: the program exited with status 3; it printed: no-module"
    refuses "$cause" run level.map --program "bash mute.sh" --solvers mine
    lacks stderr "unknown solver"
    refuses "$cause" run level.map --program "bash mute.sh" --solvers 'jps/online,mine/*'
    refuses "$cause" run level.map --program "bash mute.sh" --program "sh mute.sh"
    refuses "$cause" solve level.map --from 0,0 --to 1,1 --program "bash mute.sh" --solver mine
    printf '%s\n' "[Mine]" "maps = level.map" "solvers = mine" >my.suite
    refuses "$cause" run my.suite --program "bash mute.sh"
    refuses "unknown solver" run level.map --program "$example" --solvers mine
}

test_a_banner_a_byte_order_mark_and_much_stderr_may_precede_the_greeting() {
    printf '%s\n' 'head -c 200000 /dev/zero >&2' 'echo "Hello from a library"' 'echo' \
        'printf "\xef\xbb\xbfsolver test/wordy 8=1\r\n"' >wordy.sh
    expect 0 list --program "bash wordy.sh"
    contains stdout test/wordy
}

test_a_death_is_seen_while_a_child_holds_the_pipe() {
    make_map level 12
    write_program forks.sh 'sleep 60 & exit 3'
    expect 1 run level.map --program "bash forks.sh" --solvers 'test/shell,jps/online' \
        --time-limit 20 --out out "${quick[@]}"
    contains stderr "exited with status 3"
}

test_solve_says_that_a_dead_program_could_not_answer() {
    write_map a.map ..
    write_program dying.sh "exit 3"
    expect 1 solve a.map --from 0,0 --to 1,0 --program "bash dying.sh"
    contains stderr "exited with status 3"
    contains stderr "test/shell could not answer"
}

test_a_command_meets_no_shell() {
    # shellcheck disable=SC2016 # the point is that nothing expands it
    expect 0 list --program 'echo solver $(touch${IFS}ran);x 8=any'
    [[ ! -e ran ]] || die "a shell ran the command"
    contains stdout touch
}

run_tests
