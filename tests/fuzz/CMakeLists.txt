# One libFuzzer target for each reader: tests/fuzz/run builds and starts them. Without the `fuzz` preset they
# are only compiled.
foreach(reader level replay settings tiled)
    if(DUSKHORN_FUZZER)
        add_executable(fuzz_${reader} ${reader}.cpp mutator.cpp)
        target_link_options(fuzz_${reader} PRIVATE ${DUSKHORN_FUZZER})
    else()
        add_library(fuzz_${reader} OBJECT ${reader}.cpp mutator.cpp)
    endif()
    target_include_directories(fuzz_${reader} PRIVATE ..)
    target_link_libraries(fuzz_${reader} PRIVATE duskhorn::app)
endforeach()
