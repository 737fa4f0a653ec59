add_library(anyangle_rules STATIC rules.c)
target_link_libraries(anyangle_rules PUBLIC claims)

add_unit_test(anyangle_properties anyangle_rules)
add_unit_test(anyangle_lattice anyangle_rules)
if(GRIDRACE_PROGRAM)
  add_unit_test(anyangle_files anyangle_rules bench_formats)
endif()
