add_library(strata_cli STATIC)
strata_sources(strata_cli cli)
target_include_directories(strata_cli PUBLIC .)
target_compile_definitions(strata_cli PUBLIC STRATA_VERSION="${PROJECT_VERSION}")
target_link_libraries(strata_cli PUBLIC strata_internals PRIVATE deps::cli11)

add_executable(strata main.cpp)
strata_compile_options(strata)
target_link_libraries(strata PRIVATE strata_cli)
