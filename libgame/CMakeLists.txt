find_package(fmt REQUIRED)
find_package(GIF REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(PNG REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(TOML REQUIRED IMPORTED_TARGET GLOBAL tomlplusplus)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)

include(parts.cmake)
grotto_part(game_imports FOLDERS formats/legacy formats/sokoban formats/tiled formats/torchlight
            FILES formats/format_table.cpp formats/xml_text.cpp formats/encoding/decode.cpp formats/encoding/byte_rewrite.cpp
            LIBRARIES nlohmann_json::nlohmann_json PkgConfig::TOML pugixml::pugixml ZLIB::ZLIB PkgConfig::ZSTD)
grotto_part(game_edit FOLDERS edit)
grotto_part(game_pictures FOLDERS render/files LIBRARIES PNG::PNG GIF::GIF)
grotto_part(game_storage FOLDERS storage api LIBRARIES nlohmann_json::nlohmann_json SQLite::SQLite3)
target_include_directories(game_storage PRIVATE include)
# A proof is millions of steps, so the core is optimised in a development build too.
if(NOT CMAKE_BUILD_TYPE)
  target_compile_options(game_step PRIVATE -O1)
  target_compile_options(game_core PRIVATE -O1)
endif()

# Users link all the parts as grotto::game.
add_library(game STATIC)
add_library(grotto::game ALIAS game)
foreach(part IN LISTS GROTTO_PARTS)
  target_sources(game PRIVATE $<TARGET_OBJECTS:${part}>)
endforeach()
target_compile_features(game PUBLIC cxx_std_20)
target_include_directories(game PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_link_libraries(game PRIVATE fmt::fmt pugixml::pugixml PNG::PNG SQLite::SQLite3 GIF::GIF Threads::Threads
                      ZLIB::ZLIB PkgConfig::TOML PkgConfig::ZSTD)

# The programs, tests and benchmarks also see the headers under src/, which carry no promise.
add_library(game_internals INTERFACE)
target_include_directories(game_internals INTERFACE src)
target_link_libraries(game_internals INTERFACE game fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
