add_layer(bench_measure ${CMAKE_DL_LIBS})
target_compile_definitions(bench_roster PRIVATE _GNU_SOURCE)
