include(GoogleTest)

add_library(test_main STATIC support/main.cpp)
target_include_directories(test_main PUBLIC .)
target_link_libraries(test_main PUBLIC GTest::gtest GTest::gmock)

# The view math alone: no SFML, no files, no display.
add_executable(view_tests
    view/camera_test.cpp view/fit_test.cpp view/placement_test.cpp view/properties_test.cpp
    view/line_scroll_test.cpp view/mapping_test.cpp view/projection_test.cpp view/repeat_test.cpp view/tour_test.cpp)
target_link_libraries(view_tests PRIVATE duskhorn::view test_main rapidcheck)
gtest_discover_tests(view_tests TEST_PREFIX view.)

add_library(test_support STATIC support/level_dice.cpp support/pictures.cpp support/process.cpp support/sandbox.cpp)
target_compile_definitions(test_support PUBLIC DUSKHORN_PROGRAM="$<TARGET_FILE:duskhorn>")
target_link_libraries(test_support PUBLIC duskhorn::app test_main)
add_dependencies(test_support duskhorn)

# Records tests/replays/full-game.json and the title's demo; see docs/building.md.
add_library(routes STATIC bot/routes.cpp)
target_include_directories(routes PUBLIC .)
target_link_libraries(routes PUBLIC duskhorn::sim)
add_executable(bot EXCLUDE_FROM_ALL bot/bot.cpp)
target_link_libraries(bot PRIVATE routes duskhorn::app)

# Everything else that needs no display, and is given none.
add_executable(unit_tests
    architecture_test.cpp
    app/bad_files_test.cpp app/check_doors_test.cpp app/check_test.cpp
    app/command_line_test.cpp app/controls_test.cpp app/live_level_test.cpp
    app/menus_test.cpp app/playback_test.cpp app/recorder_test.cpp app/saves_test.cpp
    audio/music_test.cpp audio/sound_file_test.cpp
    import/pack_test.cpp import/tiled_test.cpp
    level/document_test.cpp level/examples_test.cpp level/read_level_test.cpp level/read_tiles_test.cpp
    level/key_hints_test.cpp level/output_test.cpp level/paths_test.cpp level/schema_test.cpp
    overdraw/planner_test.cpp
    render/shipped_test.cpp
    scene/gradient_test.cpp scene/pictures_test.cpp scene/plan_test.cpp scene/quads_test.cpp
    scene/decoders_test.cpp scene/save_png_test.cpp
    sim/action_test.cpp sim/combat_test.cpp sim/depth_test.cpp sim/game_test.cpp sim/journey_test.cpp sim/moment_test.cpp
    sim/terrain_test.cpp sim/walls_test.cpp sim/world_test.cpp
    ui/font_test.cpp ui/heat_map_test.cpp ui/hud_test.cpp ui/inspector_test.cpp)
target_link_libraries(unit_tests PRIVATE test_support routes valijson)
gtest_discover_tests(unit_tests TEST_PREFIX unit. PROPERTIES ENVIRONMENT DISPLAY=)

add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)

# These are here for the warnings and the lint. tests/package/run builds them as a user would.
add_executable(glide EXCLUDE_FROM_ALL ../docs/example/glide.cpp)
target_link_libraries(glide PRIVATE duskhorn::parallax)
add_executable(math EXCLUDE_FROM_ALL package/math.cpp)
target_link_libraries(math PRIVATE duskhorn::view)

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
    add_test(NAME display.${name}
        COMMAND ${XVFB_RUN} -a -s "-screen 0 1920x1080x24 -noreset" $<TARGET_FILE:${name}_tests>)
    # Two of xvfb-run at once can pick the same display number.
    set_tests_properties(display.${name} PROPERTIES RESOURCE_LOCK xvfb)
    # Once the GL driver has been loaded, LeakSanitizer itself crashes at exit now and then.
    set_tests_properties(display.${name} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endfunction()

display_test(pixel
    app/shot_test.cpp render/depth_test.cpp render/overdraw_test.cpp render/pitfalls_test.cpp render/views_test.cpp
    import/rasterizer_test.cpp parallax/scenery_test.cpp support/plain_painter.cpp support/studio.cpp)
display_test(window app/outputs_test.cpp app/tour_test.cpp app/window_test.cpp support/live_game.cpp)
