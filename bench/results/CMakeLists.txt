find_library(CSV_LIBRARY csv REQUIRED)
add_layer(bench_base PkgConfig::glib PkgConfig::jansson ${CSV_LIBRARY})
