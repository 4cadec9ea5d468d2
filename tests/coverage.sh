#!/usr/bin/env bash
# Runs the tests, shows how many of the branches in lib/ they take, and fails below 90%.
# Arguments go to ctest. build/coverage/branches.txt has the source, with a count for each branch.
set -euo pipefail
# shellcheck source=lib/cmake/prepare.sh
source "$(dirname -- "$0")/../lib/cmake/prepare.sh"

least=90
require "${test_needs[@]}" "${clang_needs[@]}" llvm:llvm-cov
folder=$root/build/coverage
rm -rf "$folder/counts"
LLVM_PROFILE_FILE=$folder/counts/%m.profraw ORRERY_PRESET=coverage ORRERY_TEST_LIGHT=1 \
    "$root/tests/run.sh" --exclude-regex '^package\.' "$@"

cd "$folder"
llvm-profdata merge --sparse counts/*.profraw -o counts/all.profdata
library=(lib/liborrery.so --instr-profile=counts/all.profdata "$root/lib")
llvm-cov show --show-branches=count --show-expansions "${library[@]}" >branches.txt
llvm-cov report "${library[@]}" | awk -v least="$least" '
    $1 ~ /\.[ch]$/ && $12 { printf "%-32s %4d of %4d branches missed\n", $1, $12, $11 }
    $1 == "TOTAL" { print "Lines: " $10 ". Branches: " $13 " of " $11 "."; share = 1 - $12 / $11 }
    END { if (100 * share < least) { print "That is less than " least "%."; exit 1 } }'
