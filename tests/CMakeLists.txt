find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(GIF REQUIRED)
find_package(PNG REQUIRED)
include(GoogleTest)

# Tests spend their time in the library; compiling them unoptimised is what keeps the build short.
add_compile_options(-O0)
set(test_headers ${GROTTO_COMMON_HEADERS} <gtest/gtest.h> <gmock/gmock.h>)

add_library(test_support STATIC)
grotto_sources(test_support support)
grotto_precompile(test_support ${test_headers})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE GROTTO_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           GROTTO_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(test_support PUBLIC game_internals GTest::gmock GTest::gmock_main rapidcheck)

# libgame, a folder for each of its own.
add_executable(engine_tests)
grotto_sources(engine_tests base model formats sim mechanics solve generate campaign check run play edit storage api)
grotto_precompile(engine_tests ${test_headers})
target_link_libraries(engine_tests PRIVATE test_support fuzz_readers PNG::PNG)
gtest_discover_tests(engine_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS engine TIMEOUT 300)

# The real programs: from a shell in cli/, under tmux in tui/.
add_executable(program_tests)
grotto_sources(program_tests cli net tui)
grotto_precompile(program_tests ${test_headers})
target_link_libraries(program_tests PRIVATE test_support fuzz_programs app_shared GIF::GIF PNG::PNG)
add_dependencies(program_tests gc gp)
gtest_discover_tests(program_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS programs TIMEOUT 600)

# The documented example, which may see only the public headers.
add_executable(lookahead ${PROJECT_SOURCE_DIR}/docs/examples/lookahead.cpp)
target_link_libraries(lookahead PRIVATE grotto::game)
add_dependencies(program_tests lookahead)

# The real page, in Chromium, Firefox and WebKit. They need what make test sets up: the player, and the packages of package.json.
file(GLOB page_tests CONFIGURE_DEPENDS web/*.test.js)
foreach(file IN LISTS page_tests)
  cmake_path(GET file STEM name)
  add_test(NAME Page.${name} COMMAND node ${file})
  set_tests_properties(Page.${name} PROPERTIES LABELS page TIMEOUT 900
                       ENVIRONMENT GROTTO_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()
