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

# Endless mode is data, and is built in so that the library needs no file for it.
set(endless_file ${PROJECT_SOURCE_DIR}/games/endless.game)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${endless_file})
file(READ ${endless_file} endless_text)
file(CONFIGURE OUTPUT generated/endless_game.inc CONTENT "R\"toml(@endless_text@)toml\"\n" @ONLY)

add_library(game STATIC)
add_library(grotto::game ALIAS game)
grotto_sources(game src/base src/model src/formats src/sim src/solve src/generate src/campaign src/check src/run
               src/edit src/api)
grotto_strict_warnings(game)
grotto_precompile(game ${GROTTO_COMMON_HEADERS})
target_compile_features(game PUBLIC cxx_std_20)
target_include_directories(game PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
                           PRIVATE src ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(game PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> pugixml::pugixml PNG::PNG
                      SQLite::SQLite3 GIF::GIF Threads::Threads ZLIB::ZLIB PkgConfig::TOML PkgConfig::ZSTD)

# The programs, tests and benchmarks also see the headers under src/, which carry no promise.
add_library(game_internals INTERFACE)
target_include_directories(game_internals INTERFACE src)
target_link_libraries(game_internals INTERFACE game fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
