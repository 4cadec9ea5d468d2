# shellcheck shell=bash disable=SC2154
# What the checks and the benchmarks share: a Python with the package's dependencies, and the
# package built from this checkout. It builds on lib/cmake/prepare.sh.

python_environment=$root/build/python-environment
python_work=$root/build/python

make_python_environment() {
    have micromamba || { echo "Install micromamba, which gets Python's packages." >&2 && return 1; }
    local action=create
    [[ ! -d $python_environment ]] || action=install
    quietly micromamba "$action" --yes --prefix "$python_environment" --channel conda-forge \
        python pip scikit-build-core cffi numpy pandas scipy matplotlib-base "gymnasium>=1.1" \
        dask-core distributed pytest mypy pandas-stubs ruff
}

# Afterwards `python` imports the package. $ORRERY_WHEEL is its wheel, and $ORRERY the command,
# linked from the same objects.
install_python_package() {
    export PATH=$python_environment/bin:$PATH PYTHONPATH=$python_work/site
    rm -rf "$python_work/dist" "$PYTHONPATH"
    quietly pip wheel --no-index --no-build-isolation --no-deps --wheel-dir "$python_work/dist" \
        -Cbuild-dir="$python_work/wheel" -Ccmake.define.ORRERY_EXAMPLES=ON "$root/examples/python"
    quietly cmake --build "$python_work/wheel" --target orrery-cli
    ORRERY_WHEEL=$(echo "$python_work"/dist/*.whl)
    export ORRERY_WHEEL ORRERY=$python_work/wheel/orrery/examples/cli/orrery
    quietly pip install --no-index --no-deps --target "$PYTHONPATH" "$ORRERY_WHEEL"
}
