# shellcheck shell=bash disable=SC2034,SC2154
needs=(clang-format:clang-format)

check() {
    each_file '*.c' '*.h' '*.cpp' -- clang-format --dry-run --Werror
}
