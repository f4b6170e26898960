add_executable(strata_fuzz)
strata_sources(strata_fuzz .)
target_link_libraries(strata_fuzz PRIVATE strata_cli deps::zlib
  $<TARGET_NAME_IF_EXISTS:strata_tiff_reader>)
target_link_options(strata_fuzz PRIVATE -fsanitize=fuzzer)

# The noise kernels read no input, and take minutes to compile with sanitizers.
set(noise ${PROJECT_SOURCE_DIR}/core/noise)
set_property(SOURCE ${noise}/sample.cpp ${noise}/solid_sample.cpp TARGET_DIRECTORY strata_core
  APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=all)
