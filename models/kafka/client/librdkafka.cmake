# Builds the pinned librdkafka once, into a folder that all build folders share, and defines the target `librdkafka`.
# sendrequest.c uses its internal headers, so no other build of it will do. docs/architecture.md says how to move the pin.

# Confluent ships the source inside its JavaScript client.
set(librdkafka_version 2.16.0)
set(librdkafka_package @confluentinc/kafka-javascript@1.11.1)
set(librdkafka_sha256 9cd471605c9704625581c3b71d56d0d2af20793ef0d51a9a79549b654332716b)
# ThreadSanitizer cannot follow C11 threads.
set(librdkafka_options --no-download --disable-lz4-ext --disable-debug-symbols --disable-c11threads
    --enable-ssl --enable-gssapi --enable-curl --enable-zstd --enable-zlib --CFLAGS=-ffunction-sections)

# Each mend is a file, a piece of it, and what replaces that.
set(librdkafka_mends token_end certificate_path curl_start)
# It leaves the payload of one OAuth token in three without its closing NUL, and reads past it.
set(token_end rdkafka_sasl_oauthbearer_oidc.c "rd_malloc(nbytesdecoded + 1)" "rd_calloc(1, nbytesdecoded + 1)")
# It gives curl OpenSSL's trusted certificates, but curl also insists on the file of the system that curl was built on.
set(certificate_path rdhttp.c "CURLOPT_SSL_CTX_DATA, rk)"
    "CURLOPT_SSL_CTX_DATA, rk), curl_easy_setopt(hreq_curl, CURLOPT_CAINFO, NULL)")
# This and `seed` start OpenSSL even for a plain connection, which takes 3 ms and 2.5 MB. From 7.84 on, curl starts
# itself safely on any thread.
set(curl_start rdhttp.c "curl_global_init(CURL_GLOBAL_DEFAULT)" "(void)0")
if(WIN32)
    # It asks the C library for the text of a socket's error, so a closed port is an "Unknown error".
    list(APPEND librdkafka_mends connect_error)
    set(connect_error rdkafka_transport.c "rd_strerror(r))" "rd_socket_strerror(r))")
else()
    list(APPEND librdkafka_mends seed)
    set(seed rdrand.c "if (rd_rand_bytes((" "if (getentropy(&rand_bytes_seed, sizeof(rand_bytes_seed)) == 0 || rd_rand_bytes((")
endif()

set(LIBRDKAFKA_ARCHIVE "" CACHE FILEPATH "A copy of the pinned npm package, for a build without a network")
if(DEFINED ENV{GROUPSCOPE_CACHE})
    set(cache $ENV{GROUPSCOPE_CACHE})
elseif(DEFINED ENV{XDG_CACHE_HOME})
    set(cache $ENV{XDG_CACHE_HOME}/groupscope-dev)
else()
    set(cache $ENV{HOME}/.cache/groupscope-dev)
endif()
set(recipe ${librdkafka_sha256} ${librdkafka_options})
foreach(mend IN LISTS librdkafka_mends)
    list(APPEND recipe ${${mend}})
endforeach()
string(SHA256 recipe "${recipe}")
string(SUBSTRING ${recipe} 0 12 recipe)
set(LIBRDKAFKA_DIR ${cache}/librdkafka-${librdkafka_version}-${recipe})
if(WIN32)
    string(APPEND LIBRDKAFKA_DIR -source)
endif()

function(build_librdkafka work)
    message(NOTICE "Building librdkafka into ${LIBRDKAFKA_DIR} (once, about a minute; log in ${work}/log)")
    file(REMOVE_RECURSE ${work})
    file(MAKE_DIRECTORY ${work})
    set(archive ${LIBRDKAFKA_ARCHIVE})
    if(NOT archive)
        find_program(NPM npm REQUIRED)
        execute_process(COMMAND ${NPM} pack --silent ${librdkafka_package} WORKING_DIRECTORY ${work}
            OUTPUT_VARIABLE name OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        set(archive ${work}/${name})
    endif()
    file(SHA256 ${archive} sha256)
    if(NOT sha256 STREQUAL librdkafka_sha256)
        message(FATAL_ERROR "${archive} is not ${librdkafka_package}: its SHA-256 is ${sha256}.")
    endif()
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${work})
    set(source ${work}/package/deps/librdkafka)

    foreach(mend IN LISTS librdkafka_mends)
        list(POP_FRONT ${mend} name old new)
        file(READ ${source}/src/${name} text)
        string(FIND "${text}" "${old}" place)
        if(place EQUAL -1)
            message(FATAL_ERROR "${name} of librdkafka no longer has the line to mend: ${old}")
        endif()
        string(REPLACE "${old}" "${new}" text "${text}")
        file(WRITE ${source}/src/${name} "${text}")
    endforeach()

    # Its configure script does not know Windows, so there the source is kept and CMake compiles it.
    if(WIN32)
        file(RENAME ${source} ${LIBRDKAFKA_DIR})
        file(REMOVE_RECURSE ${work})
        return()
    endif()

    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    set(quietly WORKING_DIRECTORY ${source} OUTPUT_FILE ${work}/log ERROR_FILE ${work}/log COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND ./configure ${librdkafka_options} ${quietly})
    execute_process(COMMAND make -j${cores} -C src librdkafka.a ${quietly})

    # config.h decides the layout of the internal structures, so it must be the one that made the archive.
    file(COPY ${source}/src ${source}/config.h ${source}/LICENSES.txt DESTINATION ${work}/kept
        FILES_MATCHING PATTERN *.h PATTERN librdkafka.a PATTERN LICENSES.txt)
    file(RENAME ${work}/kept ${LIBRDKAFKA_DIR})
    file(REMOVE_RECURSE ${work})
endfunction()

file(LOCK ${LIBRDKAFKA_DIR}.lock GUARD FILE)
if(NOT EXISTS ${LIBRDKAFKA_DIR})
    build_librdkafka(${LIBRDKAFKA_DIR}.build)
endif()

if(WIN32)
    file(GLOB_RECURSE sources ${LIBRDKAFKA_DIR}/src/*.c)
    list(FILTER sources EXCLUDE REGEX sasl_cyrus)
    add_library(librdkafka STATIC ${sources})
    set_target_properties(librdkafka PROPERTIES AUTOMOC OFF UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF)
    target_compile_options(librdkafka PRIVATE -w)
    target_compile_definitions(librdkafka PUBLIC LIBRDKAFKA_STATICLIB PRIVATE UNICODE)
    target_include_directories(librdkafka SYSTEM PUBLIC ${LIBRDKAFKA_DIR}/src)
    pkg_check_modules(LIBRDKAFKA_NEEDS REQUIRED IMPORTED_TARGET libcurl libssl libcrypto zlib libzstd)
    target_link_libraries(librdkafka PUBLIC PkgConfig::LIBRDKAFKA_NEEDS ws2_32 secur32 crypt32)
    return()
endif()

pkg_check_modules(LIBRDKAFKA_NEEDS REQUIRED IMPORTED_TARGET zlib libcrypto libssl libsasl2 libzstd libcurl>=7.84)
find_package(Threads REQUIRED)
add_library(librdkafka STATIC IMPORTED)
set_target_properties(librdkafka PROPERTIES IMPORTED_LOCATION ${LIBRDKAFKA_DIR}/src/librdkafka.a)
target_include_directories(librdkafka INTERFACE ${LIBRDKAFKA_DIR}/src)
target_link_libraries(librdkafka INTERFACE PkgConfig::LIBRDKAFKA_NEEDS Threads::Threads ${CMAKE_DL_LIBS} m)
