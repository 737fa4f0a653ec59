add_unit_test(indexed_paths gridrace bench_check bench_generate)
target_include_directories(indexed_paths PRIVATE ${PROJECT_SOURCE_DIR}/impls)
