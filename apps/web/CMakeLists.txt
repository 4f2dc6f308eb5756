# The page's engine. scripts/build-player configures this with Emscripten.
cmake_minimum_required(VERSION 3.21)
project(grotto_web LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(GROTTO_UNITY ON)
include(../../cmake/Grotto.cmake)

# The libraries are used as headers alone. Their folders are linked into one of our own, since the rest of the
# system's headers must stay out of sight.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(folder dtl fmt nlohmann toml++ utf8cpp)
  find_path(${folder}_PARENT ${folder} PATHS /usr/local/include /usr/include NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${folder}_PARENT}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
foreach(library fmt::fmt nlohmann_json::nlohmann_json PkgConfig::TOML)
  add_library(${library} INTERFACE IMPORTED)
endforeach()

# The step is built for speed, and the rest for size. Emscripten's -Os also turns inlining off, which is several times
# slower, and so would not do for the searches.
add_compile_options(-Oz -mbulk-memory -msign-ext -mnontrapping-fptoint -fwasm-exceptions)
add_compile_definitions(FMT_HEADER_ONLY NDEBUG)
include(../../libgame/parts.cmake)
target_compile_options(game_step PRIVATE -O3)
target_compile_options(game_core PRIVATE -Os -finline-functions)

add_executable(engine utf8_only.cpp)
grotto_sources(engine engine)
target_include_directories(engine PRIVATE .. ${GROTTO_LIBRARY_DIR}/src)
target_link_libraries(engine PRIVATE ${GROTTO_PARTS})
set_target_properties(engine PROPERTIES SUFFIX .wasm)
# With no script of Emscripten's: common/engine.ts is all that stands between the page and the engine.
target_link_options(engine PRIVATE -O2 -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
                    -sTOTAL_STACK=1MB -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
                    -sEXPORTED_FUNCTIONS=_grotto_input,_grotto_call,_grotto_cells)
# Browsers compile a function when it is first called, so merging large ones would slow the start.
target_link_options(engine PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)

# The player does not link the editor. It is compiled here so that it stays fit for a browser.
grotto_part(game_edit FOLDERS edit LIBRARIES nlohmann_json::nlohmann_json PkgConfig::TOML)
