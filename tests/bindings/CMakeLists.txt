# scripts/check-bindings tests C#, and scripts/godot the add-on.
function(strata_binding_test name script)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${script}
    -DBUILD=${PROJECT_BINARY_DIR} ${ARGN} -P ${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake)
endfunction()

strata_binding_test(Bindings.C c_example -DSOURCE=${PROJECT_SOURCE_DIR}/examples/c
  -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} "-DFLAGS=${CMAKE_CXX_FLAGS}"
  -DC_COMPILER=${CMAKE_C_COMPILER})

# Python cannot load a library that needs a sanitizer's run time.
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  # The system's own comes first, since it has the system's numpy and pytest.
  find_program(STRATA_PYTHON python3 HINTS /usr/bin)
  strata_binding_test(Bindings.Python python -DPYTHON=${STRATA_PYTHON})
endif()

if(STRATA_APP AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_executable(shader_tests shader_test.cpp)
  strata_compile_options(shader_tests)
  target_compile_definitions(shader_tests PRIVATE GLFW_INCLUDE_NONE)
  target_link_libraries(shader_tests PRIVATE strata_test_support deps::glad deps::glfw)
  add_test(NAME Bindings.Shaders COMMAND xvfb-run -a $<TARGET_FILE:shader_tests>)
  # Mesa leaks a little.
  set_tests_properties(Bindings.Shaders PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()
