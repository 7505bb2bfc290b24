# One library for each folder. A folder includes only what it links here, directly or not.

function(duskhorn_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES")
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/app/main.cpp$")
    add_library(duskhorn_${name} STATIC ${sources})
    add_library(duskhorn::${name} ALIAS duskhorn_${name})
    set_target_properties(duskhorn_${name} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(duskhorn_${name} PUBLIC cxx_std_20)
    target_include_directories(duskhorn_${name} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/duskhorn>)
    target_link_libraries(duskhorn_${name} PUBLIC ${ARG_USES})
endfunction()

duskhorn_library(view)

# ---- The layers. Another project may want the view math alone, and have none of these.

set(need QUIET)
if(DUSKHORN_GAME)
    set(need REQUIRED)
endif()
find_package(SFML 2.5 ${need} COMPONENTS graphics window system)
find_package(nlohmann_json 3.10 ${need})
find_package(fmt ${need})
find_package(OpenGL ${need})
find_package(Threads REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
if(NOT (SFML_FOUND AND nlohmann_json_FOUND AND fmt_FOUND AND OPENGL_FOUND AND STB_INCLUDE_DIR))
    if(DUSKHORN_GAME)
        message(FATAL_ERROR "stb_image.h was not found; install stb, or set STB_INCLUDE_DIR")
    endif()
    message(STATUS "duskhorn::parallax is left out: it needs SFML 2.5 or 2.6, OpenGL, nlohmann/json, fmt and stb")
    return()
endif()

duskhorn_library(overdraw USES duskhorn::view)
duskhorn_library(level USES duskhorn::view $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> fmt::fmt)
duskhorn_library(scene USES duskhorn::level duskhorn::overdraw Threads::Threads)
duskhorn_library(parallax USES duskhorn::scene sfml-graphics sfml-window sfml-system OpenGL::GL)

# stb is a library on Debian and bare headers elsewhere.
target_include_directories(duskhorn_scene SYSTEM PUBLIC $<BUILD_INTERFACE:${STB_INCLUDE_DIR}>)
find_library(STB_LIBRARY stb)
if(STB_LIBRARY)
    target_link_libraries(duskhorn_scene PUBLIC ${STB_LIBRARY})
else()
    file(CONFIGURE OUTPUT stb.cpp CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n")
    target_sources(duskhorn_scene PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/stb.cpp)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/stb.cpp PROPERTIES
        COMPILE_DEFINITIONS "STB_IMAGE_IMPLEMENTATION;STB_IMAGE_WRITE_IMPLEMENTATION")
endif()

# ---- The game.

if(NOT DUSKHORN_GAME)
    return()
endif()
find_package(SFML 2.5 REQUIRED COMPONENTS audio)
find_package(CLI11 REQUIRED)
find_package(pugixml 1.11 REQUIRED)
find_package(ZLIB REQUIRED)
# Not every system's zstd comes with a CMake package.
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

duskhorn_library(sim USES duskhorn::level)
duskhorn_library(render USES duskhorn::parallax duskhorn::sim)
duskhorn_library(ui USES duskhorn::render)
duskhorn_library(audio USES duskhorn::sim sfml-audio sfml-system)
duskhorn_library(import USES duskhorn::scene pugixml::pugixml ZLIB::ZLIB ${ZSTD_LIBRARY})
duskhorn_library(app USES duskhorn::ui duskhorn::audio duskhorn::import CLI11::CLI11)

target_include_directories(duskhorn_import SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
file(RELATIVE_PATH installed_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/duskhorn)
target_compile_definitions(duskhorn_app PUBLIC DUSKHORN_VERSION="${PROJECT_VERSION}"
    PRIVATE DUSKHORN_INSTALLED_DATA="${installed_data}"
    DUSKHORN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DUSKHORN_BUILD_DIR="${PROJECT_BINARY_DIR}")
if(UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
    target_compile_definitions(duskhorn_app PRIVATE DUSKHORN_X11)
    target_link_libraries(duskhorn_app PUBLIC X11::X11)
endif()

add_executable(duskhorn app/main.cpp)
target_link_libraries(duskhorn PRIVATE duskhorn::app)
set_target_properties(duskhorn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
