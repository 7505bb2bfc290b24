# The program that paints everything under assets/. Its output is committed; see README.md here.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/generator/sound/")
add_executable(duskhorn_generator ${sources})
target_include_directories(duskhorn_generator PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(duskhorn_generator PRIVATE duskhorn::scene)
set_target_properties(duskhorn_generator PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(sound)
