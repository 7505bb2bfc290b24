# The program that makes assets/music/ and assets/sounds/. Its output is committed; see README.md here.
find_package(SFML 2.5 REQUIRED COMPONENTS audio)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(duskhorn_composer ${sources} ../kit/random.cpp)
target_include_directories(duskhorn_composer PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(duskhorn_composer PRIVATE sfml-audio Threads::Threads)
set_target_properties(duskhorn_composer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
