# Tests that run whole programs.
function(strata_script_test name script)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${script} ${ARGN}
           -P ${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake)
endfunction()

strata_script_test(Package.BuildsTheExample installed_package
  -DBUILD=${PROJECT_BINARY_DIR} -DSOURCE=${PROJECT_SOURCE_DIR}/examples/chunks
  -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} "-DFLAGS=${CMAKE_CXX_FLAGS}")
strata_script_test(Manual.ItsProgramStillRuns manual_program
  -DBUILD=${PROJECT_BINARY_DIR} -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/manual
  -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} "-DFLAGS=${CMAKE_CXX_FLAGS}")
strata_script_test(Package.ExportsOnlyItsInterface exported_symbols
  -DLIBRARY=$<TARGET_FILE:strata_shared> -DHEADERS=${PROJECT_SOURCE_DIR}/core/include/strata)
strata_script_test(Library.CallsNothingThatRoundsByPlatform same_bits
  -DLIBRARY=$<TARGET_FILE:strata_shared>)
strata_script_test(InstallPackages.SkipsWhatAptLacks missing_packages
  -DSCRIPT=${PROJECT_SOURCE_DIR}/scripts/install-packages)

add_executable(forked_child forked_child.cpp)
strata_compile_options(forked_child)
target_link_libraries(forked_child PRIVATE strata::core)
add_test(NAME Library.SurvivesFork COMMAND forked_child)
# What only the parent's threads held would count as leaked in the child.
set_tests_properties(Library.SurvivesFork PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

# This gives the linter a compile command for the example.
add_library(strata_example OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/chunks/chunks.cpp)
strata_compile_options(strata_example)
target_link_libraries(strata_example PRIVATE strata::core)

if(STRATA_APP)
  strata_script_test(Package.InstallsTheProgram installed_program -DBUILD=${PROJECT_BINARY_DIR})
  strata_script_test(Manual.ItsCommandsStillRun manual_commands -DSTRATA=$<TARGET_FILE:strata>
    -DPRINTS=$<AND:$<TARGET_EXISTS:deps::geos>,$<TARGET_EXISTS:deps::pangocairo>>)
  strata_script_test(Tiles.AreTheSameUnderGnuParallel parallel_tiles -DSTRATA=$<TARGET_FILE:strata>)
endif()
