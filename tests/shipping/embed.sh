#!/usr/bin/env bash
# The library inside another project.
# shellcheck source=example.bash
source "$SOURCE_DIR/tests/shipping/example.bash"

# FetchContent ends in add_subdirectory, so this tries both.
test_builds_alone_with_no_dependency() {
    mkdir "the source"
    cp -R "$SOURCE_DIR"/{CMakeLists.txt,cmake,impls} "the source"
    build_example "include(FetchContent)
        FetchContent_Declare(gridrace SOURCE_DIR \"$PWD/the source\")
        FetchContent_MakeAvailable(gridrace)" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON \
        --no-warn-unused-cli
    finds_the_path
    lacks out/CMakeCache.txt CMAKE_CXX_COMPILER
    cmake --install out --prefix prefix >/dev/null
    [[ ! -e prefix ]] || die "it added install rules to the parent project"
}

run_tests
