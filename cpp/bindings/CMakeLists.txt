set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER binding_sources EXCLUDE REGEX "/(print_catalogue|navmesh)\\.cpp$")
add_library(bindings OBJECT ${binding_sources})
target_link_libraries(bindings PUBLIC wayfront::core embind)
target_compile_options(bindings PUBLIC -Oz -flto)
# Both modules run with one core.js, so -lexports.js keeps the names of their imports and exports from being shortened.
target_link_options(bindings INTERFACE ${module_options} -lexports.js
  -sEXPORTED_RUNTIME_METHODS=HEAP32,HEAPF64,stackSave,stackRestore --profiling-funcs)

add_executable(core navmesh.cpp)
target_link_options(core PRIVATE --emit-tsd=core.d.ts)
# What an embed starts with.
add_executable(core-without-meshes $<TARGET_OBJECTS:bindings>)

# With the instances of a template side by side, gzip sees what they share. Emscripten's last step would undo this.
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(features simd exception-handling bulk-memory nontrapping-float-to-int sign-ext multivalue reference-types)
list(TRANSFORM features PREPEND --enable-)
foreach(module core core-without-meshes)
  target_link_libraries(${module} PRIVATE bindings)
  add_custom_command(TARGET ${module} POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    COMMAND ${binaryen}/bin/wasm-opt ${features} --reorder-functions-by-name --strip-debug ${module}.wasm -o ${module}.wasm)
endforeach()

add_executable(print_catalogue print_catalogue.cpp)
target_link_libraries(print_catalogue PRIVATE wayfront::core)
set_target_properties(print_catalogue PROPERTIES SUFFIX .cjs)
target_link_options(print_catalogue PRIVATE -O0 -sENVIRONMENT=node -sSINGLE_FILE)
