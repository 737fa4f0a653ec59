add_layer(bench_results bench_formats PkgConfig::glib)

# The page's style and script become lists of bytes that html.c includes.
foreach(asset report.css sort.js)
  file(READ renderers/${asset} bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
  file(CONFIGURE OUTPUT ${asset}.inc CONTENT "${bytes}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS renderers/${asset})
endforeach()
target_include_directories(bench_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
