# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=tests/matrix/targets.sh
source tests/matrix/targets.sh
# Other stages build all of these but ARM. There clang fuses multiply-adds even unoptimised.
targets=(aarch64-clang wasm asan strict)
gather_needs "${targets[@]}"

fetch() {
    fetch_sources
}

check() {
    ORRERY_PRESET=strict tests/matrix/run.sh "${targets[@]}"
}
