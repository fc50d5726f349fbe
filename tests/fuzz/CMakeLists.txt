add_custom_target(fuzz_targets)

# Seeds are the strings in the dictionary; what a run finds stays in the build folder.
function(add_fuzz_target name seconds)
    add_executable(fuzz_${name} fuzz_${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE models)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzz_targets fuzz_${name})
    add_test(NAME fuzz_${name}
        COMMAND fuzz_${name} -max_total_time=${seconds} -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict)
endfunction()

add_fuzz_target(addresses 600)
add_fuzz_target(blocks 120)
add_fuzz_target(changes 120)
add_fuzz_target(jaas 600)
add_fuzz_target(keystore 600)
add_fuzz_target(messages 300)
add_fuzz_target(offsetslog 600)
add_fuzz_target(properties 600)
add_fuzz_target(record 30)
add_fuzz_target(setup 60)
add_fuzz_target(stored 60)
add_fuzz_target(connectionfailure 20)
