foreach(name indexed_paths indexed_terrain)
  add_unit_test(${name} gridrace bench_check bench_generate)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/impls)
endforeach()
