add_layer(bench_base PkgConfig::glib ${CMAKE_DL_LIBS})
