# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=examples/web/wasm/prepare.sh
source examples/web/wasm/prepare.sh
needs=("${test_needs[@]}" "${wasm_needs[@]}" chromium:chromium)

fetch() {
    fetch_packages
    fetch_sources
}

check() {
    build strict orrery-cli
    cd "$web" || return
    npm run --silent engine
    npm run --silent lint &
    local linting=$!
    npm run --silent types
    wait "$linting"
    ORRERY=$root/build/strict/bin/orrery npm run --silent test:engine
    ORRERY=$root/build/strict/bin/orrery npm run --silent test:browser
}
