# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=examples/python/tools/environment.sh
source examples/python/tools/environment.sh
needs=("${build_needs[@]}")

fetch() {
    make_python_environment
}

check() {
    each_file '*.py' -- "$python_environment/bin/ruff" check --quiet
    each_file '*.py' -- "$python_environment/bin/ruff" format --quiet --diff
    install_python_package
    # It checks the installed package, because some of its types are made with the wheel.
    each_file '*.py' ':!tests' ':!examples/python/src' -- \
        env -u PYTHONPATH mypy --strict --cache-dir build/mypy "$PYTHONPATH/orrery" &
    local tests=0
    pytest --quiet -p no:cacheprovider tests/python || tests=$?
    wait $!
    return "$tests"
}
