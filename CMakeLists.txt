cmake_minimum_required(VERSION 4.4)
project(duskhorn VERSION 0.2.0 DESCRIPTION "A parallax side-scroller, and its renderer for SFML" LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Duskhorn needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
        "Name another in CXX, and configure again with --fresh.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(DUSKHORN_GAME "Build the game, and not just the libraries" ${PROJECT_IS_TOP_LEVEL})
option(DUSKHORN_WERROR "Treat compiler warnings as errors" OFF)
option(DUSKHORN_UNITY "Compile each library as one unit: a quicker cold build, and a slower edit" ON)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Without fused multiply-add, the simulation and the generated art are the same on every processor.
    add_compile_options(-ffp-contract=off
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        $<$<BOOL:${DUSKHORN_WERROR}>:-Werror>)
endif()

include(GNUInstallDirs)
add_subdirectory(src)

if(PROJECT_IS_TOP_LEVEL AND DUSKHORN_GAME)
    include(src/install.cmake)
    add_subdirectory(assets/generator EXCLUDE_FROM_ALL)

    # The game builds without these.
    find_package(GTest QUIET)
    find_package(rapidcheck QUIET)
    find_package(valijson QUIET)
    if(TARGET GTest::gmock AND rapidcheck_FOUND AND valijson_FOUND)
        enable_testing()
        add_subdirectory(tests)
    else()
        message(STATUS "The tests are left out: they need GoogleTest, GoogleMock, RapidCheck and valijson")
    endif()
endif()
