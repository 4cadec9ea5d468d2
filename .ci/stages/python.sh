# shellcheck shell=bash disable=SC2034,SC2154
needs=("${build_needs[@]}")
environment=$root/build/python-environment
work=$root/build/python

fetch() {
    have micromamba || { echo "This stage gets Python's packages with micromamba." && exit 1; }
    local action=create
    [[ ! -d $environment ]] || action=install
    quietly micromamba "$action" --yes --prefix "$environment" --channel conda-forge python pip \
        scikit-build-core cffi numpy pandas scipy matplotlib-base gymnasium dask-core distributed \
        pytest mypy pandas-stubs ruff
}

# The command, which the tests compare with, is linked from the wheel's own objects.
install_package() {
    rm -rf "$work/dist" "$work/site"
    quietly pip wheel --no-index --no-build-isolation --no-deps --wheel-dir "$work/dist" \
        -Cbuild-dir="$work/wheel" -Ccmake.define.ORRERY_EXAMPLES=ON examples/python
    quietly pip install --no-index --no-deps --target "$work/site" "$work"/dist/*.whl
    quietly cmake --build "$work/wheel" --target orrery-cli
}

check() {
    PATH=$environment/bin:$PATH
    each_file '*.py' -- ruff check --quiet
    each_file '*.py' -- ruff format --quiet --diff
    install_package
    # The installed package is checked, because some of its types are made with the wheel.
    each_file '*.py' ':!tests' ':!examples/python/src' -- \
        mypy --strict --cache-dir build/mypy "$work/site/orrery"
    PYTHONPATH=$work/site ORRERY=$work/wheel/orrery/examples/cli/orrery \
        pytest --quiet -p no:cacheprovider tests/python
}
