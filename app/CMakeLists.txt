add_part(commands widget_headers .)
target_link_libraries(commands PUBLIC ui)

add_executable(groupscope gui/main.cpp)
target_link_libraries(groupscope PRIVATE commands)
target_precompile_headers(groupscope REUSE_FROM widget_headers)
set_target_properties(groupscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
