# The tests play the kept inputs through the same targets, with no fuzzing engine.
add_library(fuzz_readers STATIC readers.cpp page_store.cpp)
target_include_directories(fuzz_readers PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(fuzz_readers PUBLIC game_internals)

add_library(fuzz_programs STATIC programs.cpp)
target_link_libraries(fuzz_programs PUBLIC fuzz_readers app_shared)

add_executable(fuzzer EXCLUDE_FROM_ALL main.cpp mutator.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_programs)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

if(NOT GROTTO_FUZZ)
  target_compile_options(fuzz_readers PRIVATE -O0)
  target_compile_options(fuzz_programs PRIVATE -O0)
endif()
