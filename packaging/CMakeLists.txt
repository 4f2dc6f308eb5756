# The programs find their levels from where they are, so the folders are fixed and the prefix may be moved.
install(TARGETS game EXPORT grotto-targets ARCHIVE DESTINATION lib COMPONENT common)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/libgame/include/game DESTINATION include COMPONENT common)
install(EXPORT grotto-targets NAMESPACE grotto:: DESTINATION lib/cmake/grotto COMPONENT common)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(grotto-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES grotto-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/grotto-config-version.cmake
        DESTINATION lib/cmake/grotto COMPONENT common)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/boards ${PROJECT_SOURCE_DIR}/games DESTINATION share/grotto
        COMPONENT common PATTERN "*.bak" EXCLUDE PATTERN ".*" EXCLUDE)
# scripts/build-player makes it, and make install and make package call that.
install(FILES ${PROJECT_BINARY_DIR}/share/grotto/player.html DESTINATION share/grotto COMPONENT common OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/grotto COMPONENT common)
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION share/doc/grotto COMPONENT common)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/grotto
        COMPONENT common)

# Installs all that bears a program's name. Further arguments go to each install().
function(grotto_install_programs component prefix zsh_folder)
  set(GC ${prefix}gc)
  set(GP ${prefix}gp)
  foreach(program gc gp)
    set(name ${prefix}${program})
    set(made ${CMAKE_CURRENT_BINARY_DIR}/${component})
    configure_file(man/${program}.1.in ${made}/${name}.1 @ONLY)
    configure_file(completion/bash.in ${made}/${name} @ONLY)
    configure_file(completion/zsh.in ${made}/_${name} @ONLY)
    install(PROGRAMS $<TARGET_FILE:${program}> DESTINATION bin RENAME ${name} COMPONENT ${component} ${ARGN})
    install(FILES ${made}/${name}.1 DESTINATION share/man/man1 COMPONENT ${component} ${ARGN})
    install(FILES ${made}/${name} DESTINATION share/bash-completion/completions COMPONENT ${component} ${ARGN})
    install(FILES ${made}/_${name} DESTINATION share/zsh/${zsh_folder} COMPONENT ${component} ${ARGN})
  endforeach()
endfunction()

grotto_install_programs(plain "" site-functions)
# Graphviz owns /usr/bin/gc, and PARI owns /usr/bin/gp.
grotto_install_programs(debian grotto- vendor-completions EXCLUDE_FROM_ALL)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/grotto RENAME copyright COMPONENT debian
        EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Grotto maintainers")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME grotto-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/choose-names.cmake)
set(CPACK_GROTTO_BUILD ${PROJECT_BINARY_DIR})
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "grotto-gc draws levels and proves that they can be won, and grotto-gp plays them.")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
