add_library(invented_results STATIC invented.c reports.c)
target_compile_definitions(invented_results PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(invented_results PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(invented_results PUBLIC bench_report PkgConfig::cmocka)

foreach(name statistics_test ranking_test show_test report_test layout_test opening_test sets_test
             compare_test)
  add_unit_test(${name} invented_results)
endforeach()

# That option is what says that Node.js and Chromium are at hand.
if(GRIDRACE_PLAYGROUND)
  add_test(NAME report_page COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/page.test.mjs)
  set_tests_properties(report_page PROPERTIES ENVIRONMENT BUILD_DIR=${PROJECT_BINARY_DIR})
endif()
