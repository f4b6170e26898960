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

# The few tests that are run on other systems. The rest need Linux and its packages.
add_executable(frozen_tests EXCLUDE_FROM_ALL
  core/frozen_test.cpp core/frozen_exports_test.cpp core/noise/kernel_test.cpp)
target_link_libraries(frozen_tests PRIVATE strata_test_support)
set_target_properties(frozen_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
if(EMSCRIPTEN)
  # For Node.js, with the real files. Optimising the linked program would only take time.
  target_link_options(frozen_tests PRIVATE -O1 -sNODERAWFS -sPROXY_TO_PTHREAD -sEXIT_RUNTIME)
endif()
if(STRATA_SOURCES)
  return()
endif()

add_subdirectory(programs)
add_subdirectory(bindings)
strata_test_program(core_tests core deps::pugixml deps::tinygltf deps::zlib)

if(STRATA_APP)
  strata_test_program(app_tests app strata_cli strata_state deps::spng deps::stb
    $<TARGET_NAME_IF_EXISTS:PkgConfig::openexr> $<TARGET_NAME_IF_EXISTS:strata_tiff_reader>)
endif()
if(STRATA_APP AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  strata_test_program(window_tests window)
  target_compile_definitions(window_tests PRIVATE STRATA_PROGRAM="$<TARGET_FILE:strata>")
  add_dependencies(window_tests strata)
  # Some run the window's own code, without its main and without a display.
  target_sources(window_tests PRIVATE "$<FILTER:$<TARGET_OBJECTS:strata>,EXCLUDE,main.cpp.o>")
  get_target_property(window_libraries strata LINK_LIBRARIES)
  target_link_libraries(window_tests PRIVATE ${window_libraries})
endif()
