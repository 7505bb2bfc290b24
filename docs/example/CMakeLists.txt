cmake_minimum_required(VERSION 4.4)
project(glide CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)  # GCC's scan for modules fails on paths that are not ASCII.
find_package(duskhorn 0.2 REQUIRED COMPONENTS parallax)
add_executable(glide glide.cpp)
target_link_libraries(glide PRIVATE duskhorn::parallax)
