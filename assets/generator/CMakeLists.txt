# The program that paints everything under assets/. Its output is committed; see docs/art.md.
add_executable(duskhorn_generator
    main.cpp
    font/font.cpp
    font/glyphs.cpp
    hero/body.cpp
    hero/head.cpp
    hero/hero.cpp
    hero/poses.cpp
    hero/trappings.cpp
    kit/canvas.cpp
    kit/figure.cpp
    kit/foliage.cpp
    kit/heavens.cpp
    kit/ink.cpp
    kit/march.cpp
    kit/masonry.cpp
    kit/random.cpp
    kit/relief.cpp
    kit/rock.cpp
    plains/airship.cpp
    plains/birds.cpp
    plains/clouds.cpp
    plains/grass.cpp
    plains/groves.cpp
    plains/lake.cpp
    plains/meadow.cpp
    plains/moon.cpp
    plains/mountain.cpp
    plains/range.cpp
    plains/ruins.cpp
    plains/species.cpp
    plains/spires.cpp
    plains/stars.cpp
    plains/trees.cpp
    plains/wall.cpp
    plains/wood.cpp
    planets/crags.cpp
    planets/crystal.cpp
    planets/ledges.cpp
    planets/nebula.cpp
    planets/ornaments.cpp
    planets/worlds.cpp)
target_include_directories(duskhorn_generator PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(duskhorn_generator PRIVATE duskhorn::scene)
set_target_properties(duskhorn_generator PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
