# The options of all of Strata's own code.
function(strata_compile_options target)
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
      if(MINGW)
        # There it spills AVX registers to a stack that it has not aligned (GCC bug 54412).
        target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
      endif()
    endif()
  endif()
endfunction()

# Every source file in these folders, and below them, belongs to the target. Parsing the standard
# library is most of the time that a small file takes to compile, so each folder is one unit.
function(strata_sources target)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  target_sources(${target} PRIVATE ${sources})
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" unit)
    if(NOT unit)
      set(unit top)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  endif()
  strata_compile_options(${target})
endfunction()

# For files that configure a library through macros, which a unity build would let others see.
function(strata_compile_alone)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
