file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(gridrace_objects OBJECT ${sources})
target_include_directories(gridrace_objects PRIVATE . include)
set_target_properties(gridrace_objects PROPERTIES
  C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)

# Makes libgridrace.a or libgridrace.so from those objects, under the name gridrace::<target>.
function(add_gridrace_library target kind)
  add_library(${target} ${kind} $<TARGET_OBJECTS:gridrace_objects>)
  add_library(gridrace::${target} ALIAS ${target})
  target_include_directories(${target} INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_link_libraries(${target} PUBLIC m)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME gridrace LINKER_LANGUAGE C
    SOVERSION 2) # GR_ABI_VERSION
endfunction()

add_gridrace_library(gridrace STATIC)
add_gridrace_library(gridrace_shared SHARED)
if(NOT GRIDRACE_INSTALL)
  set_target_properties(gridrace_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
