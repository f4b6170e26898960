# Installs the library from BUILD, and builds and runs the example in SOURCE against it alone.
function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${WORK})
run(${CMAKE_COMMAND} --install ${BUILD} --component library --prefix ${WORK}/staged)
# The package must not remember where it was installed.
file(RENAME ${WORK}/staged ${WORK}/prefix)
run(${CMAKE_COMMAND} -S ${SOURCE} -B ${WORK}/build -G ${GENERATOR}
    -DCMAKE_PREFIX_PATH=${WORK}/prefix -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=${FLAGS})
run(${CMAKE_COMMAND} --build ${WORK}/build)

# At this offset every height is 1.
file(WRITE ${WORK}/plateau.toml "
[world]
height_range_metres = 250
[height]
contrast = 4.0
offset = 1.0
[[biome]]
name = 'Plateau'
color = '#808080'
")
execute_process(COMMAND ${WORK}/build/chunks OUTPUT_VARIABLE walk COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${WORK}/build/chunks ${WORK}/plateau.toml OUTPUT_VARIABLE plateau)
execute_process(COMMAND ${WORK}/build/chunks ${WORK}/none.toml ERROR_VARIABLE error)
if(NOT walk MATCHES "^(chunk -?[0-2]: [A-Za-z ]+ at [0-9]+ m, no seam\n)+$"
   OR NOT plateau MATCHES "chunk 2: Plateau at 250 m"
   OR NOT error MATCHES "cannot read .*none.toml")
  message(FATAL_ERROR "The example printed:\n${walk}${plateau}${error}")
endif()
file(REMOVE_RECURSE ${WORK})
