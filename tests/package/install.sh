#!/usr/bin/env bash
# Usage: install.sh BUILD_FOLDER LIBDIR HAS_CLI
# Installs, moves the tree, and builds programs against it in every supported way.
set -euxo pipefail
# shellcheck source=tests/package/linking.sh
source "$(dirname -- "$0")/linking.sh"

prefix=$work/moved
libdir=$prefix/$2

cmake --install "$1" --prefix "$work/installed"
mv "$work/installed" "$prefix"

test -s "$prefix/share/orrery/schema.json"
if (($3)); then "$prefix/bin/orrery" rules check; fi

cmake -S "$consumer" -B "$work/cmake" -DCMAKE_PREFIX_PATH="$prefix"
cmake --build "$work/cmake"

export PKG_CONFIG_PATH=$libdir/pkgconfig LD_LIBRARY_PATH=$libdir
for linking in shared static; do
    if [[ $linking == shared ]]; then
        read -ra flags < <(pkg-config --cflags --libs orrery)
    else
        read -ra flags < <(pkg-config --cflags --libs --static orrery)
        flags=("${flags[@]/#-lorrery/-l:liborrery.a}")
    fi
    "${CC:-cc}" -std=c99 -Wall -Wextra -Wpedantic -Werror "$consumer/host.c" "${flags[@]}" \
        -o "$work/c-$linking"
    "${CXX:-c++}" -std=c++11 -Wall -Wextra -Wpedantic -Werror "$consumer/host.cpp" "${flags[@]}" \
        -o "$work/cpp-$linking"
    for program in "$work"/{,cmake/}{c,cpp}-"$linking"; do check "$program" "$linking"; done
done
