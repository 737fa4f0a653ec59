# Plug-ins for tests/cli/plugins.sh.
if(NOT GRIDRACE_PROGRAM)
  return()
endif()

add_plugin(broken broken.c)

add_plugin(gppc ${PROJECT_SOURCE_DIR}/plugins/gppc/adapter.cc gppc_entry/Entry.cpp)
target_include_directories(plugin_gppc PRIVATE gppc_entry)

add_plugin(gppc_2014 ${PROJECT_SOURCE_DIR}/plugins/gppc/adapter.cc gppc_entry/Entry.cpp)
target_include_directories(plugin_gppc_2014 PRIVATE gppc_entry)
target_compile_definitions(plugin_gppc_2014 PRIVATE ENTRY_OF_2014)

add_plugin(gppc_dynamic ${PROJECT_SOURCE_DIR}/plugins/gppc/dynamic.cc gppc_dynamic_entry/Entry.c)
target_include_directories(plugin_gppc_dynamic PRIVATE gppc_dynamic_entry)

add_plugin(gppc_any_angle ${PROJECT_SOURCE_DIR}/plugins/gppc/any_angle.cc
  gppc_any_angle_entry/Entry.cpp)
target_include_directories(plugin_gppc_any_angle PRIVATE gppc_any_angle_entry)
target_compile_definitions(plugin_gppc_any_angle PRIVATE GPPC_BOUND=1.5)
