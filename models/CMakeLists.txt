add_part(models core_headers)
target_sources(models PRIVATE ../resources/lessons.qrc)
target_include_directories(models SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(models PUBLIC Qt6::Core Qt6::Network Qt6::Sql PkgConfig::RDKAFKA
    PRIVATE Qt6Keychain::Qt6Keychain OpenSSL::Crypto PkgConfig::GSSAPI)
if(GROUPSCOPE_FUZZ)
    # RapidJSON 1.1 adds to a null pointer before it first allocates.
    target_compile_options(models PRIVATE -fno-sanitize=pointer-overflow)
endif()
