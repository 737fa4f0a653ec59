pkg_check_modules(libpng REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(jpeg REQUIRED IMPORTED_TARGET libjpeg)
pkg_check_modules(exif REQUIRED IMPORTED_TARGET libexif)
find_library(CSV_LIBRARY csv REQUIRED)
add_layer(bench_base bench_home PkgConfig::glib PkgConfig::libpng PkgConfig::yaml ${CSV_LIBRARY}
  PkgConfig::jansson PkgConfig::zlib PkgConfig::stb PkgConfig::jpeg PkgConfig::exif)
