#!/bin/bash
# Runs that are interrupted, resumed and split into shards.
# shellcheck source=tests/cli/run.bash
source "$(dirname "$0")/run.bash"

# What a run found, without its times.
findings() {
    local folder
    for folder in "$@"; do
        columns "$folder/summary.csv" race map solver status queries excess_mean expanded_mean
        columns "$folder/queries.csv" race map solver row shortest cost expanded list_work
    done | sort
}

# eventually COMMAND...
eventually() {
    for _ in {1..400}; do
        "$@" && return
        sleep 0.05
    done
    die "never true: $*"
}

has_ended() {
    ! grep -qs 'State:.[RSD]' "/proc/$1/status"
}

interrupt_and_resume() {
    local race=(run small.map large.map --plugin "$faulty" --solvers 'astar/heap/octile,test/gate'
        --queries 5 --time-limit 50 "${quick[@]}")
    make_map small 12
    make_map large 24
    touch gate
    FAULTY_GATE=gate "$GRIDRACE" "${race[@]}" --out cut 2>interrupted &
    local parent=$!
    eventually test -s gate
    kill "-$1" $parent
    wait $parent 2>/dev/null && die "the run was not interrupted"
    eventually has_ended "$(cat gate)"
    same "$(columns cut/summary.csv map status)" "small|ok" "small|ok"
    cp cut/summary.csv before.csv

    mkdir elsewhere
    (cd elsewhere && refuses "name them again" run --resume ../cut)
    (cd elsewhere && expect 0 run --resume ../cut --plugin "$faulty")
    same "$(head -3 cut/summary.csv)" "$(cat before.csv)"
    expect 0 "${race[@]}" --out whole
    same "$(findings cut)" "$(findings whole)"
}

test_kill_9_loses_nothing() {
    interrupt_and_resume KILL
}

test_a_polite_signal_says_how_to_resume() {
    interrupt_and_resume TERM
    contains interrupted "gridrace run --resume cut"
}

test_a_plug_in_that_forks_leaves_no_orphan() {
    make_map level 24
    local race=(run level.map --plugin "$faulty" --queries 5 --time-limit 50 "${quick[@]}") child
    export FAULTY_CHILD=children FAULTY_GATE=gate
    expect 1 "${race[@]}" --solvers test/fork,test/fork-crash --out ended
    same "$(columns ended/summary.csv solver status | sort)" "test/fork-crash|crashed" "test/fork|ok"
    touch gate
    "$GRIDRACE" "${race[@]}" --solvers test/fork-gate --out cut 2>interrupted &
    eventually test -s gate
    kill -KILL $!
    [[ $(wc -l <children) -ge 3 ]] || die "the plug-in did not fork"
    while read -r child; do eventually has_ended "$child"; done <children
}

test_a_rebuilt_plug_in_does_not_resume() {
    make_map level 8
    cp "$faulty" mine.so
    expect 0 run level.map --plugin mine.so --solvers test/right --out out "${quick[@]}"
    expect 0 run --resume out --plugin mine.so
    echo >>mine.so
    refuses "a plug-in or a program has changed" run --resume out --plugin mine.so
}

test_a_full_disk_loses_nothing() {
    local race=(run a.map b.map --solvers astar/heap/octile --queries 150 "${quick[@]}")
    make_map a 8
    make_map b 9
    (ulimit -f 16 && expect 2 "${race[@]}" --out cut)
    contains stderr "cut/queries.csv: "
    same "$(columns cut/queries.csv map | uniq -c | xargs)" "150 a"
    expect 0 run --resume cut
    expect 0 "${race[@]}" --out whole
    same "$(findings cut)" "$(findings whole)"
}

test_only_the_same_plan_resumes() {
    make_map level 8
    expect 0 run level.map --solvers astar/heap/octile --out out --resume "${quick[@]}"
    refuses "cannot change" run --resume out --queries 3
    refuses "cannot resume" run level.map --solvers astar/heap/zero --out out --resume "${quick[@]}"
    expect 0 generate random --size 8x8 --seed 2 --out other
    mv other.map level.map
    refuses "cannot resume" run --resume out
}

test_shards_equal_one_run() {
    printf '%s\n' "[One]" "generate = maze 9, rooms 20, random 12" "[Two]" "moves = 4" \
        "generate = maze 9" >my.suite
    local race=(my.suite --solvers 'astar/heap/octile,astar/heap/octile@2' --queries 5 "${quick[@]}")
    expect 0 run "${race[@]}" --out whole
    for task in 1 2 3 4; do
        SLURM_ARRAY_TASK_ID=$task "$SOURCE_DIR/scripts/cluster/slurm-array.sh" 4 parts "${race[@]}" \
            >stdout 2>stderr
    done
    same "$(findings parts/shard-*)" "$(findings whole)"
    same "$(columns parts/shard-1/summary.csv map moves | uniq)" "maze-9|8" "maze-9|4"
    expect 0 compare whole parts --threshold 1000000
    rm -r parts/shard-2
    expect 0 report parts
    contains parts/report.md "Shards are missing: 2/4"
}

run_tests
