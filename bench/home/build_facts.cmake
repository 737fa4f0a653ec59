# Writes build_facts.h, and leaves it untouched if nothing has changed.
if(EXISTS ${SOURCE_TREE}/.git)
  execute_process(COMMAND git describe --always --dirty --abbrev=12 --exclude=*
    WORKING_DIRECTORY ${SOURCE_TREE}
    OUTPUT_VARIABLE COMMIT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()

file(CONFIGURE OUTPUT build_facts.h @ONLY ESCAPE_QUOTES CONTENT [[
#define BUILD_VERSION "@VERSION@"
#define BUILD_COMMIT "@COMMIT@"
#define BUILD_COMPILER "@COMPILER@"
#define BUILD_COMPILER_PATH "@COMPILER_PATH@"
#define BUILD_FLAGS "@FLAGS@"
#define SOURCE_TREE "@SOURCE_TREE@"
#define DATA_FROM_PROGRAM "@DATA_FROM_PROGRAM@"
#define LIBRARY_BUILT_IN "@LIBRARY_BUILT_IN@"
#define LIBRARY_FROM_PROGRAM "@LIBRARY_FROM_PROGRAM@"
]])
