find_library(CSV_LIBRARY csv REQUIRED)
add_layer(bench_base bench_home bench_problem PkgConfig::glib PkgConfig::jansson ${CSV_LIBRARY})
