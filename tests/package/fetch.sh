#!/usr/bin/env bash
# Usage: fetch.sh SOURCE_FOLDER
# Commits the sources as they stand to a repository of its own, and builds programs that fetch it.
set -euxo pipefail
# shellcheck source=tests/package/linking.sh
source "$(dirname -- "$0")/linking.sh"

export GIT_CONFIG_GLOBAL=/dev/null # the user's may sign commits or run hooks
git init --quiet --bare --initial-branch main "$work/orrery.git"
git=(git --git-dir "$work/orrery.git" --work-tree "$1" -c user.name=test -c user.email=)
"${git[@]}" add --all
"${git[@]}" commit --quiet --message Test

cmake -S "$consumer" -B "$work/build" -DORRERY_URL="file://$work/orrery.git"
cmake --build "$work/build" --parallel "$(nproc)"
for linking in shared static; do
    for program in "$work"/build/{c,cpp}-"$linking"; do check "$program" "$linking"; done
done

# The user's project gets the library alone.
test ! -e "$work/build/_deps/orrery-build/tests"
test ! -e "$work/build/_deps/orrery-build/examples"
cmake --install "$work/build" --prefix "$work/installed"
test ! -e "$work/installed"
