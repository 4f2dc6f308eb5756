# libgame is static, so whoever links it links these too.
include(CMakeFindDependencyMacro)
foreach(_grotto_package fmt GIF pugixml PNG SQLite3 Threads ZLIB PkgConfig)
  find_dependency(${_grotto_package})
endforeach()
pkg_check_modules(TOML REQUIRED QUIET IMPORTED_TARGET tomlplusplus)
pkg_check_modules(ZSTD REQUIRED QUIET IMPORTED_TARGET libzstd)

include(${CMAKE_CURRENT_LIST_DIR}/grotto-targets.cmake)
