# Defines duskhorn::NAME for a C library that does not always come with a CMake package, if it is found.
# duskhorn_find_library(NAME HEADER [REQUIRED])
function(duskhorn_find_library name header)
    string(TOUPPER ${name} prefix)
    find_path(${prefix}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name} ${ARGN})
    find_library(${prefix}_LIBRARY ${name} ${ARGN})
    if(${prefix}_INCLUDE_DIR AND ${prefix}_LIBRARY AND NOT TARGET duskhorn::${name})
        add_library(duskhorn::${name} UNKNOWN IMPORTED GLOBAL)
        set_target_properties(duskhorn::${name} PROPERTIES
            IMPORTED_LOCATION ${${prefix}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${prefix}_INCLUDE_DIR})
    endif()
endfunction()
