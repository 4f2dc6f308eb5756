find_package(Boost REQUIRED COMPONENTS program_options)
find_package(PkgConfig REQUIRED)
pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET GLOBAL ncursesw)

# What both programs share.
add_library(app_shared STATIC)
grotto_sources(app_shared cli instance terminal)
grotto_strict_warnings(app_shared)
grotto_precompile(app_shared ${GROTTO_COMMON_HEADERS})
target_include_directories(app_shared PUBLIC .)
target_compile_definitions(app_shared PUBLIC GROTTO_VERSION="${PROJECT_VERSION}")
target_link_libraries(app_shared PUBLIC game_internals PRIVATE Boost::program_options PkgConfig::NCURSES
                      PkgConfig::TOML)

foreach(program gc gp)
  add_executable(${program})
  grotto_sources(${program} ${program})
  grotto_strict_warnings(${program})
  grotto_precompile(${program} ${GROTTO_COMMON_HEADERS})
  target_link_libraries(${program} PRIVATE app_shared)
endforeach()

# The programs look for the shipped levels in ../share/grotto, from where they themselves are.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/grotto)
foreach(folder boards games)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/grotto/${folder} SYMBOLIC)
endforeach()
