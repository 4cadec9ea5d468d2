# shellcheck shell=bash disable=SC2034
# What the web example needs on top of the library's own build.
# shellcheck source=lib/cmake/prepare.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../../../lib/cmake/prepare.sh"

web=$root/examples/web
wasm_needs=(nodejs:node npm:npm cmake:cmake make:make clang:clang lld:wasm-ld llvm:llvm-ar
    dpkg-dev:dpkg-source wasi-libc:/usr/lib/wasm32-wasi/libc.a
    'libclang-rt-dev-wasm32:/usr/lib/llvm-*/lib/clang/*/lib/wasi/libclang_rt.builtins-wasm32.a')

fetch_packages() {
    [[ $web/node_modules/.package-lock.json -nt $web/package-lock.json ]] ||
        quietly npm ci --prefix "$web" --no-audit
}

# Unpacks Debian's sources of cJSON and xxHash for CMake, leaving the system's package lists alone.
# Without them, CMake fetches a release of each.
fetch_sources() (
    folder=$root/build/wasm-sources
    if [[ -d $folder/cjson ]] || ! have apt-get; then return; fi
    rm -rf "$folder"
    mkdir -p "$folder"/{lists/partial,parts}
    cd "$folder" || return
    shopt -s nullglob
    for list in /etc/apt/sources.lis[t] /etc/apt/sources.list.d/{debian,ubuntu}*; do
        sed -E 's/^(Types: )?deb( |$)/\1deb-src\2/' "$list" >"parts/${list##*/}"
    done
    apt=(apt-get -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$folder/parts"
        -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder")
    quietly "${apt[@]}" update && quietly "${apt[@]}" source cjson xxhash || return 0
    mv xxhash-*/ xxhash && mv cjson-*/ cjson
)
