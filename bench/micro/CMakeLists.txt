find_package(benchmark REQUIRED)
add_layer(bench_measure benchmark::benchmark)

# The one layer that sees inside the library.
target_include_directories(bench_micro PRIVATE ${PROJECT_SOURCE_DIR}/impls)
