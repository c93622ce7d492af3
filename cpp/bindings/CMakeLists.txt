set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(features simd exception-handling bulk-memory nontrapping-float-to-int sign-ext multivalue reference-types)
list(TRANSFORM features PREPEND --enable-)

add_library(for_grids OBJECT batch.cpp explain.cpp grid.cpp request.cpp stepped_search.cpp)
add_library(for_graphs OBJECT graph.cpp preparation.cpp)
foreach(part for_grids for_graphs)
  target_link_libraries(${part} PUBLIC wayfront::core embind)
  target_compile_options(${part} PUBLIC -Oz -flto)
endforeach()

# A build of the module holds what its bindings reach, and no more.
function(add_module name)
  add_executable(${name} ${ARGN} $<TARGET_OBJECTS:for_grids>)
  target_link_libraries(${name} PRIVATE wayfront::core embind)
  target_compile_options(${name} PRIVATE -Oz -flto)
  target_link_options(${name} PRIVATE ${module_options} -sEXPORTED_RUNTIME_METHODS=HEAP32,HEAPF64,stackSave,stackRestore --profiling-funcs)
  # With the instances of a template side by side, gzip sees what they share. Emscripten's last step would undo this.
  add_custom_command(TARGET ${name} POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    COMMAND ${binaryen}/bin/wasm-opt ${features} --reorder-functions-by-name --strip-debug ${name}.wasm -o ${name}.wasm)
endfunction()

add_module(core $<TARGET_OBJECTS:for_graphs> measuring.cpp navmesh.cpp script_heuristic.cpp)
# What an embed starts with. It runs with core.js, so -lexports.js keeps the names of imports and exports the same.
add_module(core-without-meshes $<TARGET_OBJECTS:for_graphs>)
target_link_options(core PRIVATE -lexports.js --emit-tsd=core.d.ts)
target_link_options(core-without-meshes PRIVATE -lexports.js)
# For `wayfront/grid`, with the registry's small rows in place of all.
add_module(core-for-grids ../wayfront/search/registry.cpp)
target_compile_definitions(core-for-grids PRIVATE WAYFRONT_SMALL_BUILD)

add_executable(print_catalogue print_catalogue.cpp)
target_link_libraries(print_catalogue PRIVATE wayfront::core)
set_target_properties(print_catalogue PROPERTIES SUFFIX .cjs)
target_link_options(print_catalogue PRIVATE -O0 -sENVIRONMENT=node -sSINGLE_FILE)
