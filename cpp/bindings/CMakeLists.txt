set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(features simd exception-handling bulk-memory nontrapping-float-to-int sign-ext multivalue reference-types)
list(TRANSFORM features PREPEND --enable-)

add_library(for_grids OBJECT batch.cpp explain.cpp grid.cpp request.cpp stepped_search.cpp)
add_library(for_graphs OBJECT callbacks.cpp graph.cpp preparation.cpp)
foreach(part for_grids for_graphs)
  target_link_libraries(${part} PUBLIC wayfront::core embind)
  target_compile_options(${part} PUBLIC -Oz -flto)
endforeach()

# A build of the module holds what its bindings reach, and no more.
function(add_module name)
  add_executable(${name} ${ARGN} $<TARGET_OBJECTS:for_grids>)
  target_link_libraries(${name} PRIVATE embind)
  target_compile_options(${name} PRIVATE -Oz -flto)
  target_link_options(${name} PRIVATE ${module_options} -sEXPORTED_RUNTIME_METHODS=HEAP32,HEAPF64,stackSave,stackRestore --profiling-funcs)
  # With the instances of a template side by side, gzip sees what they share. Emscripten's last step would undo this.
  add_custom_command(TARGET ${name} POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
    COMMAND ${binaryen}/bin/wasm-opt ${features} $<TARGET_PROPERTY:${name},LAST_PASSES> --reorder-functions-by-name --strip-debug ${name}.wasm -o ${name}.wasm
    COMMAND_EXPAND_LISTS)
endfunction()

add_module(core $<TARGET_OBJECTS:for_graphs> measuring.cpp navmesh.cpp)
# What an embed starts with. It runs with core.js, so -lexports.js keeps the names of imports and exports the same.
add_module(core-without-meshes $<TARGET_OBJECTS:for_graphs>)
target_link_options(core PRIVATE -lexports.js --emit-tsd=core.d.ts)
target_link_options(core-without-meshes PRIVATE -lexports.js)
target_link_libraries(core PRIVATE wayfront::core)
target_link_libraries(core-without-meshes PRIVATE wayfront::core)

# For `wayfront/grid`: the same sources, with only the registry's small rows, and all of them built for size.
add_library(small_core STATIC ${inner_sources} ${outer_sources})
set_target_properties(small_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(small_core PUBLIC ${PROJECT_SOURCE_DIR}/cpp)
target_compile_features(small_core PUBLIC cxx_std_20)
target_compile_options(small_core PRIVATE -DWAYFRONT_SMALL_BUILD -Oz -flto -fno-rtti)
add_module(core-for-grids)
target_link_libraries(core-for-grids PRIVATE small_core)
# A function that stays apart from its one caller compresses better.
set(no_inlining --one-caller-inline-max-function-size=19)
target_link_options(core-for-grids PRIVATE -Oz -sBINARYEN_EXTRA_PASSES=${no_inlining})
set_target_properties(core-for-grids PROPERTIES LAST_PASSES "${no_inlining};--low-memory-unused;--gufa;-Oz;--converge")

add_executable(print_catalogue print_catalogue.cpp)
target_link_libraries(print_catalogue PRIVATE wayfront::core)
set_target_properties(print_catalogue PROPERTIES SUFFIX .cjs)
target_link_options(print_catalogue PRIVATE -O0 -sENVIRONMENT=node -sSINGLE_FILE)
