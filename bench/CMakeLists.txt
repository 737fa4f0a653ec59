find_package(PkgConfig REQUIRED)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET GLOBAL glib-2.0)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET GLOBAL jansson)

# Makes the sources of the calling folder a library, bench_<folder>, that links the given targets.
function(add_layer)
  get_filename_component(name ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB sources CONFIGURE_DEPENDS *.c *.cc)
  add_library(bench_${name} STATIC ${sources})
  target_include_directories(bench_${name} PUBLIC ${PROJECT_SOURCE_DIR}/bench)
  target_link_libraries(bench_${name} PUBLIC gridrace ${ARGN})
endfunction()

file(GLOB layers CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(layer ${layers})
  get_filename_component(folder ${layer} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
