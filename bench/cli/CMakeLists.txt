file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(gridrace_program ${sources})
set_target_properties(gridrace_program PROPERTIES
  OUTPUT_NAME gridrace
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(gridrace_program PRIVATE
  bench_check
  bench_formats
  bench_generate
  bench_home
  bench_measure
  bench_micro
  bench_picture
  bench_plan
  bench_report
  bench_roster
  PkgConfig::jansson)
