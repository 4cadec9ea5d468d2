# shellcheck shell=bash disable=SC2034,SC2154
needs=(shellcheck:shellcheck)

check() {
    each_file '*.sh' .ci/run -- shellcheck --external-sources
}
