# The shared LIBRARY exports each function that the HEADERS declare and nothing else, and needs
# only small libraries.
cmake_policy(VERSION 3.22)

file(GLOB headers ${HEADERS}/*.hpp)
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX REPLACE "(//|#)[^\n]*|\\[\\[nodiscard]] " "" text "${text}")
  string(REPLACE ";" "@" text "${text}")
  # A declaration with no body, in the namespace or in a class.
  string(REGEX MATCHALL "\n(    )?[A-Za-z][^(){}@=]*\\(([^(){}@]|{})*\\)( const)?@" found "${text}")
  list(TRANSFORM found REPLACE "^[^(]*[ \n]([A-Za-z0-9_]+)\\(.*" "\\1")
  list(APPEND declared ${found})
endforeach()
file(READ ${HEADERS}/strata.h text)
string(REGEX MATCHALL "strata_[a-z_]+\\(" found "${text}")
list(TRANSFORM found REPLACE "\\($" "")
list(APPEND declared ${found})

execute_process(COMMAND nm --dynamic --demangle --defined-only --format=just-symbols ${LIBRARY}
                OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "[[(][^\n]*" "" symbols "${symbols}")
string(REGEX MATCHALL "[^\n]+" exported "${symbols}")
if(NOT "typeinfo for strata::Error" IN_LIST exported)
  message(SEND_ERROR "The type of Error is not exported")
endif()
list(FILTER exported EXCLUDE REGEX " for strata::Error$")
list(TRANSFORM exported REPLACE "^strata::([A-Za-z]+::)?" "")

foreach(name IN LISTS declared exported)
  if(NOT name IN_LIST exported)
    message(SEND_ERROR "${name} is declared but not exported; does it lack STRATA_API?")
  elseif(NOT name IN_LIST declared)
    message(SEND_ERROR "${name} is exported, but no installed header declares it")
  endif()
endforeach()

# A game must ship each of these, so a large one belongs to the program alone.
set(runtime "c|m|dl|pthread|gcc_s|stdc\\+\\+|c\\+\\+|c\\+\\+abi|unwind|[a-z]*san")
set(small "fmt|hwy|isal|pugixml|spng|stb|tomlplusplus|utf8proc|xxhash|z")
execute_process(COMMAND readelf --dynamic ${LIBRARY} OUTPUT_VARIABLE section COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "lib[^ /:]+\\.so" needed "${section}")
list(FILTER needed EXCLUDE REGEX "^lib(strata-core|${runtime}|${small})\\.so$")
if(needed)
  message(SEND_ERROR "The library that games link must not need ${needed}")
endif()
