if(NOT GRIDRACE_PROGRAM)
  return()
endif()

add_library(format_files STATIC files.c)
target_include_directories(format_files PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(format_files PUBLIC bench_formats PkgConfig::cmocka)

add_unit_test(text_maps_test format_files)
add_unit_test(array_maps_test format_files)
add_unit_test(image_maps_test format_files)
add_unit_test(layer_maps_test format_files)
add_unit_test(npy_maps_test format_files)
add_unit_test(map_file_test format_files)
add_unit_test(scenario_test format_files)
add_unit_test(public_forms_test format_files bench_check)

# Every build compiles the fuzz target and feeds it damaged samples. With clang, and
# GRIDRACE_SANITIZE=address,undefined,fuzzer-no-link, `make fuzz_readers` links it to libFuzzer.
add_library(fuzz_target OBJECT fuzz_readers.c)
target_link_libraries(fuzz_target PUBLIC bench_formats)
target_compile_definitions(fuzz_target PUBLIC SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
add_unit_test(damage_test fuzz_target)
if(GRIDRACE_SANITIZE MATCHES "fuzzer")
  add_executable(fuzz_readers)
  target_link_libraries(fuzz_readers PRIVATE fuzz_target -fsanitize=fuzzer)
endif()
