include(GNUInstallDirs)
install(TARGETS groupscope)
install(FILES groupscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ../resources/icons/groupscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES copyright ../README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/groupscope)
# librdkafka is linked statically, so its licences travel with the program.
install(FILES ${RDKAFKA_PREFIX}/share/doc/librdkafka/LICENSES.txt OPTIONAL
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/groupscope RENAME librdkafka-licenses.txt)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME groupscope)
set(CPACK_PACKAGE_CONTACT "The Groupscope project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Draws topics, partitions, members and live lag of an Apache Kafka cluster.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-noto-cjk, libsecret-1-0")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "krb5-user, libsasl2-modules-gssapi-mit, openssh-client")
include(CPack)
