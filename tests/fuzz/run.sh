#!/usr/bin/env bash
# Fuzzes one target of the fuzz preset's build, with no network. Further arguments go to libFuzzer; if they are files,
# those are replayed instead. What it learns and what it finds stay in build/fuzz/runs/TARGET.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$here/../../build/fuzz
export QUARTERDECK_FUZZ_TARGET=$1
seeds=$here/seeds/$1
runs=$build/runs/$1
shift

options=(-timeout=5 -rss_limit_mb=1024 -malloc_limit_mb=128 "$@")
if [[ -d $seeds && ! -f ${1:-} ]]; then
    mkdir -p "$runs/corpus"
    # Qt has no frame pointers, so longer stacks all differ, and ASan keeps each for ever. A replay shows them whole.
    export ASAN_OPTIONS=quarantine_size_mb=32:malloc_context_size=2
    options=("-max_total_time=${QUARTERDECK_FUZZ_SECONDS:-600}" -max_len=32768 -entropic_scale_per_exec_time=1
        -print_final_stats=1 "-dict=$seeds.dict" "-artifact_prefix=$runs/" "${options[@]}" "$runs/corpus" "$seeds")
fi

# In memory, since every save is synced.
TMPDIR=$(mktemp --directory --tmpdir=/dev/shm)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT
export LSAN_OPTIONS="suppressions='$here/leaks.supp':print_suppressions=0"
export UBSAN_OPTIONS=print_stacktrace=1
"$here/../support/offline.sh" "$build/bin/quarterdeck-fuzz" "${options[@]}"
