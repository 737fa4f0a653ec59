# Makes the sources of the calling folder a library, bench_<folder>, that links the given targets.
function(add_layer)
  get_filename_component(name ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.cc)
  add_library(bench_${name} STATIC ${sources})
  target_include_directories(bench_${name} PUBLIC ${PROJECT_SOURCE_DIR}/bench)
  target_link_libraries(bench_${name} PUBLIC gridrace ${ARGN})
endfunction()

if(GRIDRACE_PROGRAM)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(glib REQUIRED IMPORTED_TARGET GLOBAL glib-2.0)
  pkg_check_modules(jansson REQUIRED IMPORTED_TARGET GLOBAL jansson)
  add_folders(*)
else()
  add_folders(base check generate) # libc only; the library's tests use them
endif()
