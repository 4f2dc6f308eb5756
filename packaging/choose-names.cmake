# CPack reads this once for each kind of package.
if(CPACK_GENERATOR STREQUAL DEB)
  set(names debian)
else()
  set(names plain)
endif()
set(CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_GROTTO_BUILD} grotto common / ${CPACK_GROTTO_BUILD} grotto ${names} /)
