# What keeps a cold build short. docs/building.md has the figures.

# Compiles each of the target's folders as one unit, so that the templates that its files share are compiled
# once. Names must then differ within a folder, even in unnamed namespaces.
function(duskhorn_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${DUSKHORN_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endforeach()
endfunction()

# The headers that nearly every file includes. They are parsed once.
set(duskhorn_common_headers
    <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string>
    <variant> <vector> <fmt/format.h> <fmt/ranges.h>)
