#!/usr/bin/env bash
# Usage: man-page.sh PROGRAM OUTPUT
# Writes the man page from the program's own --help, so that the two never disagree.
set -euo pipefail
program=$1

# Turns a help text into roff.
roff() {
    sed -e 's/\\/\\e/g; s/-/\\-/g' -e "s/'/\\\\(aq/g" | sed -E '
        /^(Usage:|Options:)?$/d
        s/^  (gridrace .*)/.br\n.B \1/; t
        s/^  (\\-[^ ]*( \\-[^ ]*)?) +(.*)/.TP\n.B \1\n\3/; t
        s/^ +//; t
        s/^/.PP\n/'
}

commands=$("$program" --help | sed -En '/^Commands:/,/^$/s/^  ([a-z]+).*/\1/p')
{
    cat <<EOF
.TH GRIDRACE 1 "" "$("$program" --version)"
.nh
.ad l
.SH NAME
gridrace \- race grid pathfinders, check every path and plot the result
.SH SYNOPSIS
.B gridrace
.IR COMMAND " [" OPTION ...]
.SH COMMANDS
EOF
    for command in $commands; do
        echo ".SS $command"
        "$program" "$command" --help | roff
    done
    cat <<'EOF'
.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
A negative answer: no path, a wrong or crashed solver, or a regression.
.TP
.B 2
Bad usage or input.
.SH FILES
Under the prefix of the install, such as /usr:
.TP
.I share/gridrace
Suites, plot scripts and plug-in sources.
.TP
.I share/doc/gridrace
The manual: maps and formats, the measuring method, adding a solver, the library.
EOF
} >"$2"
