# A program that follows the manual of the last release still builds, and prints what it printed then.
include(${CMAKE_CURRENT_LIST_DIR}/build_against_package.cmake)

execute_process(
  COMMAND ${WORK}/build/manual ${SOURCE}/../../fixtures/version-0.2/island.toml
  WORKING_DIRECTORY ${WORK} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
file(READ ${SOURCE}/expected.txt expected)
if(NOT printed STREQUAL expected)
  message(FATAL_ERROR "It printed\n${printed}instead of\n${expected}")
endif()
file(REMOVE_RECURSE ${WORK})
