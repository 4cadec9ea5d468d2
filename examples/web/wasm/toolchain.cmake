# Builds for WebAssembly with clang, wasm-ld and wasi-libc.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang CACHE FILEPATH "A clang that finds wasi-libc, such as wasi-sdk's")
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_FLAGS_INIT "-mbulk-memory -mnontrapping-fptoint -msign-ext -msimd128")

include(${CMAKE_CURRENT_LIST_DIR}/../../../lib/cmake/cross.cmake)
