add_part(cluster HEADER_CACHE core_headers USES Qt6::Core FOLDER cluster)

add_part(profiles HEADER_CACHE core_headers USES cluster FOLDER profiles)
target_link_libraries(profiles PRIVATE Qt6::Network Qt6Keychain::Qt6Keychain OpenSSL::Crypto PkgConfig::GSSAPI)

add_part(kafka HEADER_CACHE core_headers USES cluster profiles FOLDER kafka)
target_link_libraries(kafka PRIVATE Qt6::Network OpenSSL::Crypto PkgConfig::RDKAFKA)

add_part(assignors HEADER_CACHE core_headers USES cluster FOLDER assignors)

add_part(simulator HEADER_CACHE core_headers USES cluster assignors FOLDER simulator)

add_part(playground HEADER_CACHE core_headers USES cluster assignors simulator FOLDER playground
    SOURCES ../resources/lessons.qrc)

add_part(history HEADER_CACHE core_headers USES cluster FOLDER history)

add_part(storage HEADER_CACHE core_headers USES cluster history Qt6::Sql FOLDER storage)

add_part(analysis HEADER_CACHE core_headers USES cluster history assignors FOLDER analysis)

add_part(alerts HEADER_CACHE core_headers USES cluster analysis FOLDER alerts)
target_link_libraries(alerts PRIVATE Qt6::Network)

add_part(changes HEADER_CACHE core_headers USES cluster profiles analysis FOLDER changes)

add_part(exporting HEADER_CACHE core_headers USES cluster history analysis FOLDER export)
target_include_directories(exporting SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
if(GROUPSCOPE_FUZZ)
    # RapidJSON 1.1 adds to a null pointer before it first allocates.
    target_compile_options(exporting PRIVATE -fno-sanitize=pointer-overflow)
endif()

add_part(items HEADER_CACHE core_headers USES cluster profiles history storage analysis alerts changes exporting playground
    FOLDER items)
