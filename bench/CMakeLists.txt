find_package(benchmark REQUIRED)

add_executable(benchmarks)
grotto_sources(benchmarks .)
grotto_precompile(benchmarks ${GROTTO_COMMON_HEADERS})
target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(benchmarks PRIVATE GROTTO_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           GROTTO_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(benchmarks PRIVATE app_shared fuzz_readers benchmark::benchmark_main)
add_dependencies(benchmarks gc gp)
