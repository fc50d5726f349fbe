add_part(cli core_headers)
join_folders(cli cli)
target_link_libraries(cli PUBLIC models)
qt_add_translations(cli TS_FILES ../resources/translations/groupscope_en.ts ../resources/translations/groupscope_zh_CN.ts
    LRELEASE_OPTIONS -silent)

add_part(gui widget_headers)
join_folders(gui gui)
target_link_libraries(gui PUBLIC cli ui)

function(add_program name part header_cache)
    add_executable(${name} ${part}/main.cpp)
    target_link_libraries(${name} PRIVATE ${part})
    target_precompile_headers(${name} REUSE_FROM ${header_cache})
    set_target_properties(${name} PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

add_program(groupscope gui widget_headers)
add_program(groupscope-cli cli core_headers)
