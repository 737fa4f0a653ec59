find_package(benchmark REQUIRED)
add_layer(bench_problem bench_results bench_home benchmark::benchmark)
target_compile_definitions(bench_measure PRIVATE _GNU_SOURCE BENCHMARK_RELEASE="${benchmark_VERSION}")
