include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(doc ${data}/doc/groupscope)

# Debian wants these compressed, and with no time stamp.
foreach(source IN ITEMS groupscope.1 ../CHANGELOG.md)
    get_filename_component(name ${source} NAME)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    execute_process(COMMAND gzip -9n INPUT_FILE ${CMAKE_CURRENT_SOURCE_DIR}/${source}
        OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz COMMAND_ERROR_IS_FATAL ANY)
endforeach()

install(TARGETS groupscope)
install(FILES groupscope.desktop DESTINATION ${data}/applications)
install(FILES org.groupscope.Groupscope.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES groupscope-mime.xml DESTINATION ${data}/mime/packages RENAME groupscope.xml)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME groupscope)
install(FILES ../resources/icons/groupscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/groupscope.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/CHANGELOG.md.gz DESTINATION ${doc} RENAME changelog.gz)
install(FILES copyright ../README.md DESTINATION ${doc})
install(DIRECTORY ../docs DESTINATION ${doc})
# These are compiled in, so their licences travel with the program.
install(FILES ${RDKAFKA_PREFIX}/share/doc/librdkafka/LICENSES.txt OPTIONAL DESTINATION ${doc} RENAME librdkafka-licenses.txt)
install(FILES ${RAPIDJSON_INCLUDE_DIR}/../share/doc/rapidjson-dev/copyright OPTIONAL DESTINATION ${doc} RENAME rapidjson-licenses.txt)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME groupscope)
set(CPACK_PACKAGE_CONTACT "The Groupscope project <maintainers@groupscope.invalid>")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Draws the topics, partitions, members and lag of an Apache Kafka cluster,
says why a group is behind, and plays rebalances back. It can keep a
wallboard with alerts, and reset offsets with a preview and an undo.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-noto-cjk, libsecret-1-0, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "krb5-user, libsasl2-modules-gssapi-mit, openssh-client")
include(CPack)
