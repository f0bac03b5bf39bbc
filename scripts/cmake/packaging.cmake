install(TARGETS hangtime)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/hangtime" RENAME copyright)
install(FILES README.md LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/hangtime")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/hangtime")
install(FILES assets/hangtime.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES assets/sprites/icon.png RENAME hangtime.png
  DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps")

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME hangtime)
set(CPACK_PACKAGE_CONTACT "The Hangtime developers")
set(CPACK_PACKAGE_DESCRIPTION
  "Tune movement while you play, check that levels can be finished, and export to an engine.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
