pkg_check_modules(libpng REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
find_library(CSV_LIBRARY csv REQUIRED)
add_layer(bench_base bench_home PkgConfig::glib PkgConfig::libpng PkgConfig::yaml ${CSV_LIBRARY})
