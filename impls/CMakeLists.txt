file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(gridrace STATIC ${sources})
add_library(gridrace::gridrace ALIAS gridrace)
target_include_directories(gridrace PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                    PRIVATE .)
target_link_libraries(gridrace PUBLIC m)
set_target_properties(gridrace PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
