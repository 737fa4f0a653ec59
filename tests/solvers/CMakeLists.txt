add_library(claims STATIC claims.c)
target_include_directories(claims PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/impls)
target_link_libraries(claims PUBLIC bench_check bench_generate PkgConfig::cmocka)

find_package(Threads REQUIRED)
foreach(name properties extremes open_lists edits changing replan regions table order limits threads memory pinned)
  add_unit_test(solvers_${name} claims Threads::Threads)
endforeach()
target_link_options(solvers_memory PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
if(GRIDRACE_PROGRAM)
  add_unit_test(solvers_files claims bench_formats)
endif()

# The tests above run the widest instruction set that the machine has. These run the narrower ones.
if(GRIDRACE_X86_64)
  foreach(set sse2 avx2)
    foreach(name pinned properties changing)
      add_test(NAME solvers_${name}_${set} COMMAND solvers_${name})
      set_tests_properties(solvers_${name}_${set} PROPERTIES ENVIRONMENT GRIDRACE_VECTORS=${set})
    endforeach()
  endforeach()
endif()
target_compile_definitions(solvers_pinned PRIVATE WIDEST_BUILT="${GRIDRACE_VECTORS}")
