# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=examples/python/tools/environment.sh
source examples/python/tools/environment.sh
needs=("${build_needs[@]}" ccache:ccache)

fetch() {
    make_python_environment
}

check() {
    each_file '*.py' -- "$python_environment/bin/ruff" check --quiet
    each_file '*.py' -- "$python_environment/bin/ruff" format --quiet --diff
    # So that installing from a git URL doesn't compile the library a second time.
    export CMAKE_C_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_DIR=$python_work/ccache
    export SKBUILD_CMAKE_DEFINE=CMAKE_C_FLAGS_RELEASE=-O1 # it compiles in half the time
    install_python_package

    local job jobs=() status=0 pytest=(pytest --quiet -p no:cacheprovider)
    # It checks the installed package, because some of its types are made with the wheel.
    each_file '*.py' ':!tests' ':!examples/python/src' -- \
        env -u PYTHONPATH mypy --strict --cache-dir build/mypy "$PYTHONPATH/orrery" &
    jobs+=($!)
    "${pytest[@]}" tests/python/test_install.py &
    jobs+=($!)
    "${pytest[@]}" tests/python --ignore tests/python/test_install.py || status=1
    for job in "${jobs[@]}"; do wait "$job" || status=1; done
    python -B tests/docs/run.py --stage python || status=1
    return "$status"
}
