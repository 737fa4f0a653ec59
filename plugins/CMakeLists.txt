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
