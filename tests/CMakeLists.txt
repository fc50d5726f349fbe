if(GROUPSCOPE_FUZZ)
    add_subdirectory(fuzz)
    return()
endif()

add_compile_definitions(GROUPSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GROUPSCOPE_PROGRAM="${PROJECT_BINARY_DIR}/groupscope")
add_header_cache(test_headers USES Qt6::Widgets Qt6::Test Qt6::Network
    HEADERS ${core_headers} <QApplication> <QJsonArray> <QJsonObject> <QTableView> <QTest>)

add_part(test_support HEADER_CACHE test_headers USES commands Qt6::Test Qt6::Network PkgConfig::RDKAFKA SOURCES
    support/grouptool.cpp
    support/lab.cpp
    support/labprocess.cpp
    support/nativeconsumer.cpp
    support/program.cpp
    support/readingbuilder.cpp
    support/screen.cpp
    support/securelab.cpp
    support/webserver.cpp
    support/workload.cpp
)
add_part(test_main HEADER_CACHE test_headers USES test_support SOURCES support/suite.cpp)

# Only the ThreadSanitizer build links this, but every build keeps it compiling.
add_library(handovers OBJECT support/handovers.cpp)
target_link_libraries(handovers PRIVATE Qt6::Core)
set_target_properties(handovers PROPERTIES AUTOMOC OFF)
set(POSTING _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
set(STARTING _ZN11QThreadPool5startESt8functionIFvvEEi)
set(QUITTING _ZN7QThread4quitEv)
set(WAITING _ZN7QThread4waitE14QDeadlineTimer)
foreach(handover IN ITEMS POSTING STARTING QUITTING WAITING)
    target_compile_definitions(handovers PRIVATE ${handover}_SYMBOL="${${handover}}")
    list(APPEND wrapping LINKER:--wrap=${${handover}})
endforeach()
if(GROUPSCOPE_TSAN)
    target_link_libraries(commands INTERFACE $<TARGET_OBJECTS:handovers>)
    target_link_options(commands INTERFACE ${wrapping} -rdynamic)
endif()

function(add_test_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE test_main)
    target_precompile_headers(${name} REUSE_FROM test_headers)
    add_dependencies(${name} groupscope)
    set_property(GLOBAL APPEND PROPERTY GROUPSCOPE_TARGETS ${name})
endfunction()

# Each class of this program is a test of its own.
set(local_tests
    app/tst_commandline.cpp
    app/tst_translation.cpp
    models/tst_alerts.cpp
    models/tst_changes.cpp
    models/tst_demo.cpp
    models/tst_falsealarms.cpp
    models/tst_heads.cpp
    models/tst_history.cpp
    models/tst_import.cpp
    models/tst_lag.cpp
    models/tst_lessons.cpp
    models/tst_members.cpp
    models/tst_offsetslog.cpp
    models/tst_playback.cpp
    models/tst_profiles.cpp
    models/tst_rates.cpp
    models/tst_stage.cpp
    models/tst_storage.cpp
    models/tst_tables.cpp
    models/tst_text.cpp
    models/tst_verdicts.cpp
    models/tst_whatif.cpp
    ui/tst_changewindow.cpp
    ui/tst_pictures.cpp
    ui/tst_playbackwindow.cpp
    ui/tst_playgroundwindow.cpp
    ui/tst_wallboard.cpp
    ui/tst_window.cpp
)
add_test_program(local_tests ${local_tests})
foreach(source IN LISTS local_tests)
    file(STRINGS ${source} registration REGEX "^REGISTER_TEST")
    string(REGEX MATCH "Test[A-Za-z]+" class "${registration}")
    add_test(NAME ${class} COMMAND local_tests ${class})
endforeach()

# These share one cluster, so they run as one test. The allocator settings expose a use after free.
add_test_program(broker_tests
    broker/tst_connecting.cpp
    broker/tst_connectionwindow.cpp
    broker/tst_diagnosis.cpp
    broker/tst_groupkinds.cpp
    broker/tst_javafiles.cpp
    broker/tst_kafkaassignors.cpp
    broker/tst_notrace.cpp
    broker/tst_numbers.cpp
    broker/tst_oracle.cpp
    broker/tst_outages.cpp
    broker/tst_pastaccess.cpp
    broker/tst_reallessons.cpp
    broker/tst_rebalances.cpp
    broker/tst_rehearsal.cpp
    broker/tst_resets.cpp
    broker/tst_rights.cpp
)
add_test(NAME RealKafka COMMAND broker_tests)
set_tests_properties(RealKafka PROPERTIES TIMEOUT 2400
    ENVIRONMENT "GLIBC_TUNABLES=glibc.malloc.tcache_count=0;MALLOC_PERTURB_=165")

# Only Clang can link these, but every build keeps them compiling.
add_library(fuzz_sources OBJECT
    fuzz/fuzz_addresses.cpp fuzz/fuzz_changes.cpp fuzz/fuzz_jaas.cpp fuzz/fuzz_keystore.cpp fuzz/fuzz_offsetslog.cpp
    fuzz/fuzz_properties.cpp fuzz/fuzz_record.cpp fuzz/fuzz_setup.cpp fuzz/fuzz_stored.cpp fuzz/fuzz_trouble.cpp)
target_link_libraries(fuzz_sources PRIVATE Qt6::Core)
set_target_properties(fuzz_sources PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)

add_test_program(long_tests long/pictures.cpp long/tst_limits.cpp long/tst_soak.cpp long/tst_week.cpp)
add_test_program(bench bench/pastbench.cpp bench/scalebench.cpp bench/windowbench.cpp)
target_link_libraries(bench PRIVATE Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)

# What clang-tidy needs before it can read the sources.
get_property(targets GLOBAL PROPERTY GROUPSCOPE_TARGETS)
list(TRANSFORM targets APPEND _autogen)
add_custom_target(generated_sources DEPENDS ${targets})
