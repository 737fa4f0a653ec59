add_layer(PkgConfig::glib)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
get_directory_property(options COMPILE_OPTIONS)
list(FILTER options EXCLUDE REGEX "^-W")
string(JOIN " " flags ${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}} ${options})
file(RELATIVE_PATH data_from_program
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/gridrace)
file(RELATIVE_PATH library_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})

# Runs at every build, because a commit changes no file that the build depends on.
add_custom_target(build_facts
  COMMAND ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION} -DFLAGS=${flags}
          "-DCOMPILER=${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}"
          -DSOURCE_TREE=${PROJECT_SOURCE_DIR} -DDATA_FROM_PROGRAM=${data_from_program}
          -DCOMPILER_PATH=${CMAKE_C_COMPILER} -DLIBRARY_BUILT_IN=${PROJECT_BINARY_DIR}/impls
          -DLIBRARY_FROM_PROGRAM=${library_from_program}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/build_facts.cmake
  BYPRODUCTS build_facts.h
  VERBATIM)
add_dependencies(bench_home build_facts)
target_include_directories(bench_home PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
