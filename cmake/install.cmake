# The installed tree can be moved as a whole, because the program finds share/muster and lib/muster from its own place.
# That is why these folders are fixed, and not taken from GNUInstallDirs.
install(TARGETS muster DESTINATION bin)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/muster/ DESTINATION lib/muster FILES_MATCHING PATTERN "*.so")
install(DIRECTORY content fonts schemas templates DESTINATION share/muster PATTERN ".muster" EXCLUDE)
install(DIRECTORY docs DESTINATION share/doc/muster)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/muster)
# These are compiled or linked into the program, so their notices go with it.
foreach(library cli11 icu yaml-cpp nlohmann-json3)
  install(FILES /usr/share/doc/lib${library}-dev/copyright /usr/share/doc/${library}-dev/copyright
          DESTINATION share/doc/muster/licences/${library} OPTIONAL)
endforeach()

set(made ${PROJECT_BINARY_DIR}/manual)
add_custom_command(
  OUTPUT ${made}/muster.1 ${made}/muster ${made}/muster.fish
  COMMAND ${CMAKE_COMMAND} -E make_directory ${made}
  COMMAND muster --manual > ${made}/muster.1
  COMMAND muster --completion bash > ${made}/muster
  COMMAND muster --completion fish > ${made}/muster.fish
  DEPENDS muster)
add_custom_target(manual ALL DEPENDS ${made}/muster.1)
install(FILES ${made}/muster.1 DESTINATION share/man/man1)
install(FILES ${made}/muster DESTINATION share/bash-completion/completions)
install(FILES ${made}/muster.fish DESTINATION share/fish/vendor_completions.d)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Muster authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS hyphen-en-gb)
include(CPack)
