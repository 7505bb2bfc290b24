include(GoogleTest)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
find_package(nlohmann_json REQUIRED)

# Compiles each folder of a target's tests as one unit.
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${DUSKHORN_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endforeach()
endfunction()

add_library(test_main STATIC support/main.cpp)
target_include_directories(test_main PUBLIC .)
target_link_libraries(test_main PUBLIC GTest::gtest GTest::gmock)
# The tests' own code takes longer to optimise than to run.
target_compile_options(test_main PUBLIC $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

# The view math alone: no SFML, no files, no display.
file(GLOB view_sources CONFIGURE_DEPENDS view/*_test.cpp)
add_executable(view_tests ${view_sources})
target_link_libraries(view_tests PRIVATE duskhorn::view test_main rapidcheck)
gtest_discover_tests(view_tests TEST_PREFIX view.)

add_library(test_support STATIC support/random_level.cpp support/pictures.cpp support/process.cpp support/sandbox.cpp)
target_compile_definitions(test_support PUBLIC DUSKHORN_PROGRAM="$<TARGET_FILE:duskhorn>")
target_link_libraries(test_support PUBLIC duskhorn::app test_main)
add_dependencies(test_support duskhorn)
target_precompile_headers(test_support PRIVATE ${duskhorn_common_headers} <chrono> <gmock/gmock.h>)
compile_by_folder(test_support)

# Records tests/replays/full-game.json and the title's demo; see docs/building.md.
add_library(routes STATIC bot/routes.cpp)
target_include_directories(routes PUBLIC .)
target_link_libraries(routes PUBLIC duskhorn::sim)
add_executable(bot EXCLUDE_FROM_ALL bot/bot.cpp)
target_link_libraries(bot PRIVATE routes duskhorn::app)

# The tests that draw, and those that drive the program's window.
set(pixel_sources
    app/shot_test.cpp import/rasterizer_test.cpp parallax/scenery_test.cpp
    render/depth_test.cpp render/overdraw_test.cpp render/pitfalls_test.cpp render/views_test.cpp)
set(window_sources app/outputs_test.cpp app/tour_test.cpp app/window_test.cpp)

# Every other file of tests needs no display, and is given none.
file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(FILTER unit_sources EXCLUDE REGEX "^view/")
list(REMOVE_ITEM unit_sources ${pixel_sources} ${window_sources})
add_executable(unit_tests ${unit_sources})
target_link_libraries(unit_tests PRIVATE test_support routes valijson)
duskhorn_reuse_headers(unit_tests test_support)
compile_by_folder(unit_tests)
gtest_discover_tests(unit_tests TEST_PREFIX unit. PROPERTIES ENVIRONMENT DISPLAY=)

add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)

# These are here for the warnings and the lint. tests/package/run builds them as a user would.
add_executable(glide EXCLUDE_FROM_ALL ../docs/example/glide.cpp)
target_link_libraries(glide PRIVATE duskhorn::parallax)
add_executable(math EXCLUDE_FROM_ALL package/math.cpp)
target_link_libraries(math PRIVATE duskhorn::view)

# The plain technique. A pixel test compares its picture with the game's.
add_executable(plain ../docs/example/plain/plain.cpp)
target_link_libraries(plain PRIVATE duskhorn::view sfml-graphics nlohmann_json::nlohmann_json)

# These always get an X server of their own, so they never type into the desktop.
find_program(XVFB_RUN xvfb-run)
find_package(X11)
if(NOT XVFB_RUN OR NOT X11_FOUND)
    message(STATUS "The tests that draw are left out: they need xvfb-run")
    return()
endif()
function(display_test name)
    add_executable(${name}_tests ${ARGN})
    target_link_libraries(${name}_tests PRIVATE test_support X11::X11)
    duskhorn_reuse_headers(${name}_tests test_support)
    compile_by_folder(${name}_tests)
    add_test(NAME display.${name}
        COMMAND ${XVFB_RUN} -a -s "-screen 0 1920x1080x24 -noreset" $<TARGET_FILE:${name}_tests>)
    # Two of xvfb-run at once can pick the same display number.
    set_tests_properties(display.${name} PROPERTIES RESOURCE_LOCK xvfb)
    # Once the GL driver has been loaded, LeakSanitizer itself crashes at exit now and then.
    set_tests_properties(display.${name} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endfunction()

set_source_files_properties(support/live_game.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
display_test(pixel ${pixel_sources} support/plain_painter.cpp support/render_fixture.cpp)
target_compile_definitions(pixel_tests PRIVATE PLAIN_EXAMPLE="$<TARGET_FILE:plain>")
add_dependencies(pixel_tests plain)
display_test(window ${window_sources} support/live_game.cpp)
