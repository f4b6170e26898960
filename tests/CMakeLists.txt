include(GoogleTest)

add_library(strata_test_support STATIC)
strata_sources(strata_test_support support)
target_include_directories(strata_test_support PUBLIC .)
target_compile_definitions(strata_test_support PUBLIC STRATA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(strata_test_support PUBLIC strata_internals deps::gtest PRIVATE deps::stb)
# The tests' own code is never the slow part, and builds twice as fast unoptimised.
if(NOT MSVC)
  target_compile_options(strata_test_support INTERFACE -O0)
endif()

function(strata_test_program name folder)
  add_executable(${name})
  strata_sources(${name} ${folder})
  target_link_libraries(${name} PRIVATE strata_test_support ${ARGN})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST)
endfunction()

add_subdirectory(programs)
strata_test_program(core_tests core)
if(STRATA_APP)
  strata_test_program(app_tests app strata_cli strata_state)
endif()
