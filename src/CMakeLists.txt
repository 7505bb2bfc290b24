# One library for each folder. A folder includes only what it links here, directly or not.

find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics window system)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(OpenGL REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_package(ZLIB REQUIRED)
# Not every system's zstd comes with a CMake package.
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

function(duskhorn_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;USES")
    list(TRANSFORM ARG_SOURCES PREPEND ${name}/)
    add_library(duskhorn_${name} STATIC ${ARG_SOURCES})
    add_library(duskhorn::${name} ALIAS duskhorn_${name})
    target_include_directories(duskhorn_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(duskhorn_${name} PUBLIC ${ARG_USES})
endfunction()

duskhorn_library(view
    SOURCES box_index.cpp fit.cpp mapping.cpp placement.cpp repeat.cpp tour.cpp)
duskhorn_library(overdraw
    SOURCES batches.cpp classify.cpp join.cpp opacity.cpp planner.cpp
    USES duskhorn::view)
duskhorn_library(level
    SOURCES color.cpp diagnostics.cpp document.cpp excerpt.cpp files.cpp keys.cpp message.cpp node.cpp read_layer.cpp
            read_level.cpp read_tiles.cpp scan.cpp tokens.cpp
    USES duskhorn::view nlohmann_json::nlohmann_json fmt::fmt)
duskhorn_library(scene
    SOURCES album.cpp cost.cpp coverage.cpp fader.cpp gradient.cpp holes.cpp patches.cpp picture.cpp plan.cpp quads.cpp
            reach.cpp save_png.cpp scene.cpp sprite.cpp strips.cpp tile_map.cpp variation.cpp
    USES duskhorn::level duskhorn::overdraw duskhorn_stb)
duskhorn_library(parallax
    SOURCES painter.cpp
    USES duskhorn::scene sfml-graphics sfml-window sfml-system OpenGL::GL)
duskhorn_library(sim
    SOURCES action.cpp actor.cpp actor_spec.cpp check_action.cpp combat.cpp dragon.cpp enemies.cpp ground.cpp
            hero.cpp journey.cpp moment.cpp path.cpp physics.cpp read_clips.cpp read_ground.cpp read_terrain.cpp
            replay.cpp roster.cpp stroll.cpp terrain.cpp world.cpp
    USES duskhorn::level)
duskhorn_library(render
    SOURCES cast.cpp fixtures.cpp marks.cpp renderer.cpp screen.cpp stage.cpp
    USES duskhorn::parallax duskhorn::sim)
duskhorn_library(ui
    SOURCES compass.cpp font.cpp heartbeat.cpp heat_map.cpp hud.cpp inspector.cpp menu.cpp outlines.cpp pen.cpp stack.cpp
    USES duskhorn::render)
duskhorn_library(audio
    SOURCES mixer.cpp
    USES duskhorn::sim sfml-audio sfml-system)
duskhorn_library(import
    SOURCES convert_action.cpp convert_map.cpp convert_pack.cpp convert_tiles.cpp cutter.cpp element.cpp
            find_pack.cpp gallery.cpp import.cpp job.cpp ledger.cpp map_job.cpp order_pack.cpp pack_names.cpp
            read_cells.cpp read_map.cpp read_tileset.cpp room.cpp sheet.cpp write_level.cpp
    USES duskhorn::scene pugixml::pugixml ZLIB::ZLIB ${ZSTD_LIBRARY})
target_include_directories(duskhorn_import SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
duskhorn_library(app
    SOURCES bench.cpp bindings.cpp check.cpp controls.cpp display.cpp game.cpp import.cpp live_level.cpp
            menus.cpp options.cpp play.cpp saves.cpp session.cpp session_events.cpp shot.cpp window.cpp
    USES duskhorn::ui duskhorn::audio duskhorn::import CLI11::CLI11)

target_compile_definitions(duskhorn_app PUBLIC
    DUSKHORN_VERSION="${PROJECT_VERSION}" DUSKHORN_DATA_DIR="${PROJECT_SOURCE_DIR}")
if(UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
    target_compile_definitions(duskhorn_app PRIVATE DUSKHORN_X11)
    target_link_libraries(duskhorn_app PUBLIC X11::X11)
endif()

add_executable(duskhorn app/main.cpp)
target_link_libraries(duskhorn PRIVATE duskhorn::app)
set_target_properties(duskhorn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
