# mattock.wasm, for the npm package in this folder. It stands alone, without Emscripten's JavaScript, and
# src/library.ts gives it the few imports that it has. scripts/web builds it.

# Generators throw and catch in normal use, which Emscripten's default would turn into an abort.
target_compile_options(mattock_options INTERFACE -fwasm-exceptions)
set_target_properties(mattock_model mattock_generators mattock_files mattock_runtime PROPERTIES
    POSITION_INDEPENDENT_CODE OFF)

list(TRANSFORM functions PREPEND _ OUTPUT_VARIABLE exports)
list(JOIN exports , exports)

add_executable(mattock_web $<TARGET_OBJECTS:mattock_runtime>)
target_link_libraries(mattock_web PRIVATE mattock_generators mattock_files)
set_target_properties(mattock_web PROPERTIES OUTPUT_NAME mattock SUFFIX .wasm LINKER_LANGUAGE CXX)
target_link_options(mattock_web PRIVATE
    -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=_malloc,${exports}
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=4MB
    # Flows recurse once for each node. With the stack below the data, an overflow traps and spoils nothing unseen.
    -sSTACK_SIZE=4MB -Wl,--stack-first)

# conda-forge pairs Emscripten with a Binaryen that refuses its options. At -O1 Emscripten leaves that to us.
# Its C++ library comes with nothing inlined, which Binaryen mends only at -O3.
target_link_options(mattock_web PRIVATE -O1)
find_program(MATTOCK_WASM_OPT wasm-opt HINTS ${EMSCRIPTEN_ROOT_PATH}/../bin REQUIRED)
set(features bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext)
list(TRANSFORM features PREPEND --enable-)
add_custom_command(TARGET mattock_web POST_BUILD
    COMMAND ${MATTOCK_WASM_OPT} -O3 ${features} $<TARGET_FILE:mattock_web> -o $<TARGET_FILE:mattock_web>
    VERBATIM)
