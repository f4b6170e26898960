# The code has no warnings under the compiler that CI uses, so there every build refuses them, and
# .ci/run can reuse what scripts/run has built.
if(PROJECT_IS_TOP_LEVEL AND "${CMAKE_COMPILE_WARNING_AS_ERROR}" STREQUAL "" AND
   "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_SYSTEM_PROCESSOR}" STREQUAL
   "GNU 12.2.0 x86_64")
  set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
endif()

# A unit takes up to 1.5 GB to compile, so a laptop's memory may hold fewer than it has threads.
cmake_host_system_information(RESULT machine QUERY NUMBER_OF_LOGICAL_CORES TOTAL_PHYSICAL_MEMORY)
list(POP_FRONT machine jobs megabytes)
math(EXPR fitting "1 + ${megabytes} / 2500")
if(fitting LESS jobs)
  set(jobs ${fitting})
endif()
set_property(GLOBAL APPEND PROPERTY JOB_POOLS strata=${jobs})

# The options of all of Strata's own code.
function(strata_compile_options target)
  set_target_properties(${target} PROPERTIES JOB_POOL_COMPILE strata)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 /fp:precise)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
      # To clang-cl, precise still allows a fused multiply-add.
      target_compile_options(${target} PRIVATE /clang:-ffp-contract=off)
    endif()
  else()
    # A fused multiply-add rounds once instead of twice, which would change worlds. The two -fno
    # options change no result; they let loops with sqrt and comparisons vectorise.
    target_compile_options(${target} PRIVATE
      -ffp-contract=off -fno-math-errno -fno-trapping-math
      -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
      # g++ 12 raises this falsely inside std::string (GCC bug 105329).
      target_compile_options(${target} PRIVATE -Wno-restrict)
      # Collecting its garbage less often makes the compiler a tenth faster.
      target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=600000)
      if(MINGW)
        # There it spills AVX registers to a stack that it has not aligned (GCC bug 54412).
        target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
      endif()
    endif()
  endif()
endfunction()

# The files that someone is working on.
if(NOT DEFINED STRATA_EDITED_FILES)
  execute_process(COMMAND git diff --name-only --relative HEAD -- *.cpp
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE STRATA_EDITED_FILES ERROR_QUIET)
  string(REGEX MATCHALL "[^\n]+" STRATA_EDITED_FILES "${STRATA_EDITED_FILES}")
  list(TRANSFORM STRATA_EDITED_FILES PREPEND ${PROJECT_SOURCE_DIR}/)
endif()

# strata_sources(TARGET [COLD] PATH...) adds these files, and all in or below these folders, as one
# unit: most of what a small file costs to compile is the headers that it shares with the others.
# A file that is being edited is compiled alone. COLD code has no hot loop, and is optimised less.
function(strata_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 unit COLD "" "")
  set(patterns ${unit_UNPARSED_ARGUMENTS})
  list(GET patterns 0 first)
  string(MAKE_C_IDENTIFIER ${first} unit)
  list(TRANSFORM patterns APPEND /*.cpp REGEX "^[^.]*\\.?$")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  target_sources(${target} PRIVATE ${sources})
  strata_compile_options(${target})
  # To optimise sanitized code takes far longer than the tests spend in it, outside the core.
  if(unit_COLD AND CMAKE_CXX_FLAGS MATCHES "sanitize=(address|thread)" AND
     NOT target STREQUAL strata_core)
    target_compile_options(${target} PRIVATE -O0)
  endif()
  if(DEFINED CMAKE_UNITY_BUILD)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
  strata_compile_alone(${STRATA_EDITED_FILES})
  if(unit_COLD AND NOT MSVC)
    set_source_files_properties(
      ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${unit}_cxx.cxx
      PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# For files that must stay apart, such as those that configure a library through macros.
function(strata_compile_alone)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
