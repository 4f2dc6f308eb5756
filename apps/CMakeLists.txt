find_package(Boost REQUIRED COMPONENTS program_options)
find_package(PkgConfig REQUIRED)
pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET GLOBAL ncursesw)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

# What both programs share.
add_library(app_shared STATIC)
grotto_sources(app_shared cli net tui)
grotto_strict_warnings(app_shared)
grotto_precompile(app_shared ${GROTTO_COMMON_HEADERS})
target_include_directories(app_shared PUBLIC .)
target_compile_definitions(app_shared PUBLIC GROTTO_VERSION="${PROJECT_VERSION}")
target_link_libraries(app_shared PUBLIC game_internals PRIVATE Boost::program_options PkgConfig::NCURSES
                      PkgConfig::TOML PkgConfig::UTF8PROC)

foreach(program gc gp)
  add_executable(${program})
  grotto_sources(${program} ${program})
  grotto_strict_warnings(${program})
  grotto_precompile(${program} ${GROTTO_COMMON_HEADERS})
  target_link_libraries(${program} PRIVATE app_shared)
endforeach()

pkg_check_modules(GC_LIBRARIES REQUIRED IMPORTED_TARGET libzip pangocairo)
target_link_libraries(gc PRIVATE PkgConfig::GC_LIBRARIES)

# The page's engine is built by Emscripten, from web/. Here it is only held to the same warnings and linters.
if(GROTTO_TESTS)
  add_library(web_engine OBJECT)
  grotto_sources(web_engine web/engine)
  grotto_strict_warnings(web_engine)
  target_include_directories(web_engine PRIVATE .)
  target_link_libraries(web_engine PRIVATE game_internals)
endif()

# The programs look for the shipped levels in ../share/grotto, from where they themselves are.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/grotto)
foreach(folder boards games)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/grotto/${folder} SYMBOLIC)
endforeach()
