# Builds <name>.so, in the build folder that matches the caller's, against the public header alone.
function(add_plugin name)
  add_library(plugin_${name} MODULE ${ARGN})
  target_include_directories(plugin_${name} PRIVATE ${PROJECT_SOURCE_DIR}/impls/include)
  set_target_properties(plugin_${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden
    CXX_STANDARD 17)
endfunction()

add_plugin(example example.c)

# Optional, since libtcod brings SDL with it.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libtcod QUIET IMPORTED_TARGET libtcod)
if(libtcod_FOUND)
  add_plugin(libtcod libtcod.c)
  target_link_libraries(plugin_libtcod PRIVATE PkgConfig::libtcod m)
endif()

# The program compiles these when it runs. They are built here too, for the warnings and the linter.
file(GLOB part_sources CONFIGURE_DEPENDS parts/*.c parts/*.cc part_loop/*.c)
add_library(part_sources OBJECT ${part_sources})
target_include_directories(part_sources PRIVATE ../impls ../impls/include)
target_compile_definitions(part_sources PRIVATE
  PART_LIST_NAME="" PART_LIST_SUMMARY="" PART_LIST_CLAIM=0)
