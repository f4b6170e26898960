cmake_minimum_required(VERSION 3.22)
project(manual LANGUAGES CXX)

find_package(strata 0.2 REQUIRED)
add_executable(manual manual.cpp)
target_link_libraries(manual PRIVATE strata::core)
