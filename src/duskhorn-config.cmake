# find_package(duskhorn [COMPONENTS view parallax]). With none named, it gives each whose needs are met.

include(${CMAKE_CURRENT_LIST_DIR}/duskhorn-view.cmake)
set(duskhorn_view_FOUND TRUE)

if(NOT duskhorn_FIND_COMPONENTS OR "parallax" IN_LIST duskhorn_FIND_COMPONENTS)
    find_package(SFML 2.5 QUIET COMPONENTS graphics window system)
    find_package(fmt QUIET)
    find_package(OpenGL QUIET)
    find_package(Threads QUIET)
    if(SFML_FOUND AND fmt_FOUND AND OPENGL_FOUND AND Threads_FOUND)
        include(${CMAKE_CURRENT_LIST_DIR}/duskhorn-parallax.cmake)
        set(duskhorn_parallax_FOUND TRUE)
    elseif(NOT duskhorn_FIND_QUIETLY)
        message(STATUS "duskhorn::parallax is left out: it needs SFML 2.5 or 2.6, OpenGL and fmt")
    endif()
endif()

foreach(duskhorn_part IN LISTS duskhorn_FIND_COMPONENTS)
    if(duskhorn_FIND_REQUIRED_${duskhorn_part} AND NOT duskhorn_${duskhorn_part}_FOUND)
        set(duskhorn_FOUND FALSE)
        set(duskhorn_NOT_FOUND_MESSAGE "There is no duskhorn::${duskhorn_part} here.")
    endif()
endforeach()
