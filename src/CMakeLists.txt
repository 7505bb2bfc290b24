# One library for each folder. A folder includes only what it links here, directly or not.

# The headers that nearly every file includes. They are parsed once, for `base`, and reused.
set(duskhorn_common_headers
    <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string> <variant>
    <vector> <fmt/format.h> <fmt/ranges.h>)
set(duskhorn_common_headers ${duskhorn_common_headers} PARENT_SCOPE)

# CMake warns, for every file, of reusing headers that it has been told not to precompile.
function(duskhorn_reuse_headers target from)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${from})
    endif()
endfunction()

function(duskhorn_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/app/main.cpp$")
    add_library(duskhorn_${name} STATIC ${sources})
    add_library(duskhorn::${name} ALIAS duskhorn_${name})
    set_target_properties(duskhorn_${name} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(duskhorn_${name} PUBLIC cxx_std_23)
    target_include_directories(duskhorn_${name} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/duskhorn>)
    target_link_libraries(duskhorn_${name} PUBLIC ${ARG_USES})

    # As one unit, the templates that its files share are compiled once. Names must then differ within a
    # library, even in unnamed namespaces.
    set_target_properties(duskhorn_${name} PROPERTIES UNITY_BUILD ${DUSKHORN_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    if(name STREQUAL "base")
        target_precompile_headers(duskhorn_base PRIVATE ${duskhorn_common_headers})
    elseif(TARGET duskhorn_base)
        duskhorn_reuse_headers(duskhorn_${name} duskhorn_base)
    endif()
endfunction()

include(find-library.cmake)

duskhorn_library(view)

# ---- The layers. Another project may want the view math alone, and have none of these.

set(need QUIET)
set(required "")
if(DUSKHORN_GAME)
    set(need REQUIRED)
    set(required REQUIRED)
endif()
find_package(SFML 2.5 ${need} COMPONENTS graphics window system)
find_package(nlohmann_json 3.10 ${need})
find_package(fmt ${need})
find_package(OpenGL ${need})
find_package(GIF 5.1 ${need})
find_package(Threads REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb ${required})
duskhorn_find_library(exif libexif/exif-data.h ${required})
if(NOT (SFML_FOUND AND nlohmann_json_FOUND AND fmt_FOUND AND OPENGL_FOUND AND GIF_FOUND AND STB_INCLUDE_DIR
        AND TARGET duskhorn::exif))
    message(STATUS "duskhorn::parallax is left out: it needs SFML 2.5 or 2.6, OpenGL, nlohmann/json, fmt, stb, "
        "giflib and libexif")
    return()
endif()

duskhorn_library(overdraw USES duskhorn::view)
duskhorn_library(base USES $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> fmt::fmt)
duskhorn_library(json USES duskhorn::base duskhorn::view)
duskhorn_library(level USES duskhorn::json)
duskhorn_library(scene USES duskhorn::level duskhorn::overdraw Threads::Threads GIF::GIF duskhorn::exif)
duskhorn_library(parallax USES duskhorn::scene sfml-graphics sfml-window sfml-system OpenGL::GL)

# This file defines stb's macros. A bad picture can make stb read a palette that it never filled.
set_source_files_properties(scene/pictures/decode_stb.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-ftrivial-auto-var-init=zero>)

# stb's writer is in a library on Debian, and in bare headers elsewhere.
target_include_directories(duskhorn_scene SYSTEM PUBLIC $<BUILD_INTERFACE:${STB_INCLUDE_DIR}>)
find_library(STB_LIBRARY stb)
if(STB_LIBRARY)
    target_link_libraries(duskhorn_scene PUBLIC ${STB_LIBRARY})
else()
    file(CONFIGURE OUTPUT stb.cpp CONTENT "#include <stb_image_write.h>\n")
    target_sources(duskhorn_scene PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/stb.cpp)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/stb.cpp PROPERTIES
        COMPILE_DEFINITIONS STB_IMAGE_WRITE_IMPLEMENTATION)
endif()

# ---- The game.

if(NOT DUSKHORN_GAME)
    return()
endif()
find_package(SFML 2.5 REQUIRED COMPONENTS audio)
find_package(CLI11 REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Freetype REQUIRED)
duskhorn_find_library(zstd zstd.h REQUIRED)
duskhorn_find_library(sndfile sndfile.h REQUIRED)
duskhorn_find_library(unistring unilbrk.h REQUIRED)
duskhorn_find_library(fribidi fribidi.h REQUIRED)

duskhorn_library(sim USES duskhorn::level)
duskhorn_library(audio USES duskhorn::sim duskhorn::sndfile)
duskhorn_library(text USES duskhorn::base duskhorn::view Freetype::Freetype duskhorn::unistring duskhorn::fribidi)
duskhorn_library(stage USES duskhorn::scene duskhorn::sim duskhorn::audio duskhorn::text)
duskhorn_library(render USES duskhorn::parallax duskhorn::stage)
duskhorn_library(ui USES duskhorn::render)
duskhorn_library(import USES duskhorn::scene pugixml::pugixml ZLIB::ZLIB duskhorn::zstd)
duskhorn_library(app USES duskhorn::ui duskhorn::import CLI11::CLI11 sfml-audio)

file(RELATIVE_PATH installed_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/duskhorn)
target_compile_definitions(duskhorn_app PUBLIC DUSKHORN_VERSION="${PROJECT_VERSION}"
    PRIVATE DUSKHORN_INSTALLED_DATA="${installed_data}"
    DUSKHORN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DUSKHORN_BUILD_DIR="${PROJECT_BINARY_DIR}")
if(UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
    target_compile_definitions(duskhorn_app PRIVATE DUSKHORN_X11)
    target_link_libraries(duskhorn_app PUBLIC X11::X11)
    # Xlib defines macros such as None.
    set_source_files_properties(app/platform/display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# No time is spent in this library's own code, and optimising it and CLI11 fully would slow every cold build.
# GCC cannot use a precompiled header that was made at another level.
target_compile_options(duskhorn_app PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
set_target_properties(duskhorn_app PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

add_executable(duskhorn app/main.cpp)
target_link_libraries(duskhorn PRIVATE duskhorn::app)
duskhorn_reuse_headers(duskhorn duskhorn_base)
set_target_properties(duskhorn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
