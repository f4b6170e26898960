cmake_minimum_required(VERSION 3.22)
project(chunk LANGUAGES C)

find_package(strata 0.3 REQUIRED)
add_executable(chunk chunk.c)
set_target_properties(chunk PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(chunk PRIVATE strata::core)
