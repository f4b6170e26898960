# Tests that run whole programs.
function(strata_script_test name script)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${script} ${ARGN}
           -P ${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake)
endfunction()

strata_script_test(Package.BuildsTheExample installed_package
  -DBUILD=${PROJECT_BINARY_DIR} -DSOURCE=${PROJECT_SOURCE_DIR}/examples/chunks
  -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} "-DFLAGS=${CMAKE_CXX_FLAGS}")

# This gives the linter a compile command for the example.
add_library(strata_example OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/chunks/chunks.cpp)
strata_compile_options(strata_example)
target_link_libraries(strata_example PRIVATE strata::core)

if(STRATA_APP)
  strata_script_test(Package.InstallsTheProgram installed_program -DBUILD=${PROJECT_BINARY_DIR})
  strata_script_test(Tiles.AreTheSameUnderGnuParallel parallel_tiles -DSTRATA=$<TARGET_FILE:strata>)
endif()
