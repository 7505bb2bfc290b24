cmake_minimum_required(VERSION 4.4)
project(plain CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)  # GCC's scan for modules fails on paths that are not ASCII.
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
find_package(nlohmann_json REQUIRED)
add_executable(plain plain.cpp)
target_compile_features(plain PRIVATE cxx_std_23)
target_include_directories(plain PRIVATE ../../../src)  # For view/placement.hpp.
target_link_libraries(plain PRIVATE sfml-graphics nlohmann_json::nlohmann_json)
