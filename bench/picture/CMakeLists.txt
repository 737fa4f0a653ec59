find_package(PNG REQUIRED)
add_layer(bench_base PkgConfig::glib PNG::PNG)
