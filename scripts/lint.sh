#!/usr/bin/env bash
# Usage: lint.sh BUILD [FILE...]
# Runs each linter on the given files, or on all that git does not ignore, and fails if any does.
set -uo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
build=$1
shift
all_files=$(git ls-files --cached --others --exclude-standard -- "$@") || exit
failed=()

# files REGEX
files() {
    grep -E "$1" <<<"$all_files"
}

# clang-tidy needs a file's compiler flags, which only a configured source has.
configured() {
    local file
    while read -r file; do
        if grep -qF "/$file\"" "$build/compile_commands.json"; then echo "$file"; fi
    done
}

# lint NAME XARGS_ARGUMENT...: the file names come from stdin.
lint() {
    local name=$1
    shift
    echo "lint: $name"
    xargs --no-run-if-empty --delimiter='\n' "$@" || failed+=("$name")
}

lint clang-format clang-format --dry-run --Werror < <(files '\.(c|h|cc|cpp)$')
lint shellcheck shellcheck --external-sources --source-path=SCRIPTDIR \
    < <(files '\.(sh|bash|sbatch)$|^\.ci/run$')
lint eslint node_modules/.bin/eslint --max-warnings=0 --no-warn-ignored < <(files '\.(js|mjs|ts)$')
lint tsc -I{} node_modules/.bin/tsc --project {} < <(files '(^|/)tsconfig\.json$')
tidy=(clang-tidy --quiet --extra-arg=-fno-caret-diagnostics)
lint clang-tidy --max-args=1 --max-procs="$(getconf _NPROCESSORS_ONLN)" "${tidy[@]}" -p "$build" \
    < <(files '\.(c|cc|cpp)$' | configured)
lint clang-tidy-wasm -I{} "${tidy[@]}" {} -- --target=wasm32-wasi -Iimpls/include -Ibench \
    < <(files '^bench/playground/.*\.c$')

if ((${#failed[@]})); then
    echo "lint failed: ${failed[*]}" >&2
    exit 1
fi
