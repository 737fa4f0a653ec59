add_library(claims STATIC claims.c)
target_include_directories(claims PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/impls)
target_link_libraries(claims PUBLIC bench_check bench_generate PkgConfig::cmocka)

find_package(Threads REQUIRED)
foreach(name properties order limits threads memory pinned)
  add_unit_test(solvers_${name} claims Threads::Threads)
endforeach()
target_link_options(solvers_memory PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
if(GRIDRACE_PROGRAM)
  add_unit_test(solvers_files claims bench_formats)
endif()

# The same hashes again, with the scanner built for fewer lanes in place of the library's.
if(GRIDRACE_NATIVE AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  foreach(without avx512f avx2)
    set(name solvers_pinned_no_${without})
    add_executable(${name} solvers_pinned.c ${PROJECT_SOURCE_DIR}/impls/jps/scan.c)
    target_compile_options(${name} PRIVATE -mno-${without})
    target_link_libraries(${name} PRIVATE claims)
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
endif()
