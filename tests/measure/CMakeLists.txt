# The end-to-end tests load it as a plug-in, and the unit test links it.
add_library(faulty_solvers SHARED faulty_solvers.c)
target_link_libraries(faulty_solvers PRIVATE gridrace)
target_include_directories(faulty_solvers PRIVATE ${PROJECT_SOURCE_DIR}/bench) # for the clock

add_unit_test(race_test bench_measure bench_generate faulty_solvers)
add_unit_test(problems_test bench_problem)
add_unit_test(schedule_test bench_measure)
add_unit_test(stopwatch_test bench_measure)
target_compile_definitions(stopwatch_test PRIVATE _GNU_SOURCE)
