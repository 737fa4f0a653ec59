foreach(name indexed_paths indexed_memory)
  add_unit_test(${name} gridrace bench_check bench_generate)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/impls)
endforeach()
target_link_options(indexed_memory PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
