# libm rounds these differently from one platform to the next, so the library calls none of them.
execute_process(COMMAND nm --dynamic --undefined-only ${LIBRARY}
  OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
if(NOT symbols MATCHES " U mem")
  message(FATAL_ERROR "nm listed no calls of ${LIBRARY}")
endif()
set(inexact "a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?")
if(symbols MATCHES " U ((${inexact})[fl]?)[@\n]")
  message(FATAL_ERROR "The library calls ${CMAKE_MATCH_1}; see core/space/sphere.hpp")
endif()
