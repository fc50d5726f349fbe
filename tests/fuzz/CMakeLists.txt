add_custom_target(fuzz_targets)

# Seeds are the strings in the dictionary; what a run finds stays in the build folder.
function(add_fuzz_target name library seconds)
    add_executable(fuzz_${name} fuzz_${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE ${library})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzz_targets fuzz_${name})
    add_test(NAME fuzz_${name}
        COMMAND fuzz_${name} -max_total_time=${seconds} -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict)
endfunction()

add_fuzz_target(addresses profiles 600)
add_fuzz_target(changes changes 120)
add_fuzz_target(jaas profiles 600)
add_fuzz_target(keystore profiles 600)
add_fuzz_target(offsetslog "kafka;exporting" 600)
add_fuzz_target(properties profiles 600)
add_fuzz_target(record exporting 30)
add_fuzz_target(setup playground 60)
add_fuzz_target(stored "storage;analysis" 60)
add_fuzz_target(trouble kafka 20)
