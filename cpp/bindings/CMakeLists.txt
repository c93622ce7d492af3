set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER binding_sources EXCLUDE REGEX "print_catalogue")
add_executable(core ${binding_sources})
target_link_libraries(core PRIVATE wayfront::core embind)
target_compile_options(core PRIVATE -Oz -flto)
target_link_options(core PRIVATE ${module_options} --emit-tsd=core.d.ts
  -sEXPORTED_RUNTIME_METHODS=HEAP32,HEAPF64,stackSave,stackRestore --profiling-funcs)

# With the instances of a template side by side, gzip sees what they share. Emscripten's last step would undo this.
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(features simd exception-handling bulk-memory nontrapping-float-to-int sign-ext multivalue reference-types)
list(TRANSFORM features PREPEND --enable-)
add_custom_command(TARGET core POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
  COMMAND ${binaryen}/bin/wasm-opt ${features} --reorder-functions-by-name --strip-debug core.wasm -o core.wasm)

add_executable(print_catalogue print_catalogue.cpp)
target_link_libraries(print_catalogue PRIVATE wayfront::core)
set_target_properties(print_catalogue PROPERTIES SUFFIX .cjs)
target_link_options(print_catalogue PRIVATE -O0 -sENVIRONMENT=node -sSINGLE_FILE)
