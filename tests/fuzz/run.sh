#!/usr/bin/env bash
# Runs each fuzz target, or those named, for so many seconds of CPU time: run.sh [SECONDS] [TARGET...]
# What they learn stays in build/fuzz/corpus for the next run. It stops at the first finding.
set -euo pipefail
# shellcheck source=lib/cmake/prepare.sh
source "$(dirname -- "$0")/../../lib/cmake/prepare.sh"

seconds=300
if [[ ${1-} =~ ^[0-9]+$ ]]; then seconds=$1 && shift; fi
(($#)) || set -- commands journals rpc rules saves

require "${test_needs[@]}" "${clang_needs[@]}" llvm:llvm-symbolizer
for target in seeds "$@"; do build fuzz "fuzz.$target"; done
cd "$root/build/fuzz"
tests/fuzz.seeds seeds

for target; do
    echo "== $target"
    mkdir -p "corpus/$target"
    (
        ulimit -S -t "$seconds"
        # With this many features, the entropic schedule takes twice as long as the target.
        exec "tests/fuzz.$target" -entropic=0 -timeout=120 -print_final_stats=1 -print_funcs=0 \
            -artifact_prefix="$PWD/$target-" "corpus/$target" "seeds/$target"
    )
done
