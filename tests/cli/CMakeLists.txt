if(NOT GRIDRACE_PROGRAM)
  return()
endif()

file(GLOB scripts CONFIGURE_DEPENDS *.sh)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME cli_${name}
    COMMAND ${CMAKE_COMMAND} -E env GRIDRACE=$<TARGET_FILE:gridrace_program>
            SOURCE_DIR=${PROJECT_SOURCE_DIR} BUILD_DIR=${PROJECT_BINARY_DIR}
            GRIDRACE_SANITIZE=${GRIDRACE_SANITIZE} bash ${script})
endforeach()
