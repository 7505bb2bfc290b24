# The benchmarks: tests/bench/run builds and starts them. No test depends on them.
find_package(benchmark QUIET)
if(benchmark_FOUND)
    add_executable(ticks ticks.cpp)
    target_link_libraries(ticks PRIVATE duskhorn::app benchmark::benchmark)
endif()

add_library(sheets STATIC sheets.cpp)
target_link_libraries(sheets PUBLIC test_support)
foreach(name limits sizes soak)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE sheets)
endforeach()

find_package(SDL2 QUIET)
if(NOT SDL2_FOUND)
    message(STATUS "The benchmark's peers are left out: they need SDL2")
    return()
endif()

add_library(peer STATIC script.cpp)
target_link_libraries(peer PUBLIC duskhorn::scene)
add_executable(sfml_peer sfml_peer.cpp)
target_link_libraries(sfml_peer PRIVATE peer sfml-graphics sfml-window sfml-system)
add_executable(sdl_peer sdl_peer.cpp)
target_link_libraries(sdl_peer PRIVATE peer SDL2::SDL2)

add_executable(compare compare.cpp)
target_link_libraries(compare PRIVATE peer sheets)
target_compile_definitions(compare PRIVATE
    SFML_PEER="$<TARGET_FILE:sfml_peer>" SDL_PEER="$<TARGET_FILE:sdl_peer>"
    LOVE_PEER="${CMAKE_CURRENT_SOURCE_DIR}/love")
add_dependencies(compare sfml_peer sdl_peer)
