add_part(commands HEADER_CACHE widget_headers USES ui kafka simulator SOURCES
    changeoffsets.cpp
    changeoptions.cpp
    console.cpp
    describe.cpp
    language.cpp
    options.cpp
    rebalances.cpp
    record.cpp
    sources.cpp
    testconnection.cpp
    waiting.cpp
    whatif.cpp
    window.cpp
)

add_executable(groupscope main.cpp)
target_link_libraries(groupscope PRIVATE commands)
target_precompile_headers(groupscope REUSE_FROM widget_headers)
set_target_properties(groupscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
