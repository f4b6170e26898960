# On a system whose apt lacks a package, as Ubuntu 22.04's lacks libspng-dev, the SCRIPT installs
# the others, and asks for nothing the next time. All the package tools are stand-ins.
file(REMOVE_RECURSE ${WORK})
function(stand_in name body)
  file(WRITE ${WORK}/${name} "#!/bin/sh\n${body}\n")
  file(CHMOD ${WORK}/${name} PERMISSIONS OWNER_READ OWNER_EXECUTE)
endfunction()
stand_in(sudo [[exec "$@"]])
stand_in(dpkg-query [[sed 's/$/ installed/' installed]])
stand_in(apt-cache [[printf '%s:\n  Candidate: 1.0\n' "$@" | sed /libspng-dev/,+1d]])
stand_in(apt-get [[
case "$*" in
  update) echo update >>lists ;;
  indextargets*) [ -e lists ] && echo lists ;;
  *libspng-dev*) exit 100 ;;
  *) printf '%s\n' "$@" >>installed ;;
esac]])

foreach(run first second)
  execute_process(COMMAND ${CMAKE_COMMAND} -E env PATH=${WORK}:$ENV{PATH} ${SCRIPT} run
                  WORKING_DIRECTORY ${WORK} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
file(READ ${WORK}/installed installed)
file(READ ${WORK}/lists updates)
if(NOT installed MATCHES "\nlibfmt-dev\n" OR NOT installed MATCHES "\ngit\n"
   OR NOT updates STREQUAL "update\n")
  message(FATAL_ERROR "After\n${updates}it installed\n${installed}")
endif()
file(REMOVE_RECURSE ${WORK})
