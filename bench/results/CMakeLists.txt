find_library(CSV_LIBRARY csv REQUIRED)
add_layer(bench_base bench_home PkgConfig::glib PkgConfig::jansson ${CSV_LIBRARY})
