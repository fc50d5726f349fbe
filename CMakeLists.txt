cmake_minimum_required(VERSION 3.25)
project(Groupscope VERSION 0.2.0 DESCRIPTION "See what Kafka consumer groups are doing" LANGUAGES C CXX)

option(GROUPSCOPE_TESTS "Build the tests and benchmarks" ON)
option(GROUPSCOPE_FUZZ "Build the fuzz targets (needs Clang)" OFF)
option(GROUPSCOPE_TSAN "Tell ThreadSanitizer where Qt passes work between threads" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Sql Svg Network Test LinguistTools)
find_package(Qt6 QUIET COMPONENTS DBus)
find_package(Qt6Keychain REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/writer.h REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(OpenSSL 3 REQUIRED)
# From its cache, CMake would give the -isystem of these two differently, and the second build would begin anew.
unset(GSSAPI_FOUND CACHE)
unset(LIBRDKAFKA_NEEDS_FOUND CACHE)
if(NOT WIN32)
    pkg_search_module(GSSAPI REQUIRED IMPORTED_TARGET mit-krb5-gssapi krb5-gssapi)
endif()
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd)
pkg_check_modules(TOML REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(AVRO REQUIRED IMPORTED_TARGET avro-c)
pkg_check_modules(PROTOBUF REQUIRED IMPORTED_TARGET protobuf)
include(models/kafka/client/librdkafka.cmake)
include(ui/charts/qcustomplot.cmake)

include(CheckLinkerFlag)
if(LINUX)
    check_linker_flag(CXX -fuse-ld=mold HAS_MOLD)
    add_link_options($<$<BOOL:${HAS_MOLD}>:-fuse-ld=mold>)
    # A joined file brings all of its functions, and the command line needs only some.
    add_compile_options(-ffunction-sections -fdata-sections)
    add_link_options(LINKER:--gc-sections)
    # Or else CMake ends the library path of a built program with an empty entry, which means the current folder.
    set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
    set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
    # Debian keeps only links for the linker there.
    list(APPEND CMAKE_PLATFORM_IMPLICIT_LINK_DIRECTORIES /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/mit-krb5)
endif()
# Before version 20, libc++ keeps std::jthread behind a flag.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__cpp_lib_jthread version HAS_JTHREAD)
if(NOT HAS_JTHREAD)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
    add_link_options(-fexperimental-library)
endif()

add_compile_options(-Wall -Wextra)
# GCC would spend a tenth of its time collecting garbage below a gigabyte.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=1000000>)
# Qt asks for -fPIC, under which GCC would not inline a function that another library might replace.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-semantic-interposition>)
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII GROUPSCOPE_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})
if(WIN32)
    add_compile_definitions("$<$<COMPILE_LANGUAGE:CXX>:NOMINMAX;WIN32_LEAN_AND_MEAN>")
    # A joined file has more sections than a plain object file holds, and the decoders need the stack of Linux.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    add_link_options(LINKER:--stack,8388608)
    # The rcc that runs here has zstd, which the Qt for Windows lacks.
    set(CMAKE_AUTORCC_OPTIONS --no-zstd)
endif()

# Parsing Qt's headers is most of a file's cost, so each kind of target shares one precompiled header.
function(add_header_cache name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "HEADERS;USES")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE ${ARG_USES})
    target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
endfunction()

set(core_headers <QCoreApplication> <QDateTime> <QHash> <QMap> <QSet> <QTimer> <QRegularExpression> <QAbstractTableModel>
    <algorithm> <chrono> <deque> <expected> <functional> <map> <memory> <optional> <ranges> <span> <thread>)
add_header_cache(core_headers HEADERS ${core_headers} USES Qt6::Network Qt6::Sql)
add_header_cache(widget_headers USES Qt6::Widgets
    HEADERS ${core_headers} <QApplication> <QBoxLayout> <QLabel> <QLineEdit> <QPainter> <QPushButton> <QTableView> <QtEvents>)

function(add_part name header_cache)
    add_library(${name} STATIC)
    target_precompile_headers(${name} REUSE_FROM ${header_cache})
    set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP)
    set_property(GLOBAL APPEND PROPERTY GROUPSCOPE_TARGETS ${name})
endfunction()

# Compiles every source below these folders as one file, since each file would instantiate and optimise the same
# templates again. So their file-local names must differ.
function(join_folders target first)
    foreach(folder IN ITEMS ${first} ${ARGN})
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER files EXCLUDE REGEX "/main.cpp$")
        target_sources(${target} PRIVATE ${files})
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${first})
    endforeach()
endfunction()

add_subdirectory(models)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(installer)
if(GROUPSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
