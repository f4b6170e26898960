# Runs the example, built as strict C99 against the installed library.
set(ENV{CC} ${C_COMPILER})
set(ENV{CFLAGS} "${FLAGS} -Wall -Wextra -Wstrict-prototypes -pedantic -Werror")
if(FLAGS MATCHES sanitize AND C_COMPILER MATCHES clang)
  # The library is C++, and a C program gets only the C half of the sanitizers.
  set(ENV{LDFLAGS} "-fsanitize-link-c++-runtime -lstdc++")
endif()
include(${CMAKE_CURRENT_LIST_DIR}/../programs/build_against_package.cmake)

execute_process(COMMAND ${WORK}/build/chunk OUTPUT_VARIABLE line COMMAND_ERROR_IS_FATAL ANY)
if(NOT line MATCHES "^[A-Za-z ]+ at height 0\\.[5-9][0-9][0-9]\n$")
  message(FATAL_ERROR "The example printed: ${line}")
endif()
file(REMOVE_RECURSE ${WORK})
