# A project that wants only the view math. tests/package/run builds it both ways.
cmake_minimum_required(VERSION 4.4)
project(math CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)  # GCC's scan for modules fails on paths that are not ASCII.
if(FETCHCONTENT_SOURCE_DIR_DUSKHORN)
    include(FetchContent)
    FetchContent_Declare(duskhorn SOURCE_DIR ${FETCHCONTENT_SOURCE_DIR_DUSKHORN})
    FetchContent_MakeAvailable(duskhorn)
else()
    find_package(duskhorn REQUIRED COMPONENTS view)
endif()
add_executable(math math.cpp)
target_link_libraries(math PRIVATE duskhorn::view)
