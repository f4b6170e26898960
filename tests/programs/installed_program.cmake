# Installs the program from BUILD, and checks it and the files that come with it.
file(REMOVE_RECURSE ${WORK})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --component program --prefix ${WORK}
                COMMAND_ERROR_IS_FATAL ANY)

function(strata)
  execute_process(COMMAND ${WORK}/bin/strata ${ARGN} WORKING_DIRECTORY ${WORK}
                  OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect_in file)
  file(READ ${WORK}/${file} text)
  string(REPLACE "\\-" "-" text "${text}") # roff's way to write a minus
  foreach(pattern IN LISTS ARGN)
    if(NOT text MATCHES "${pattern}")
      message(SEND_ERROR "${file} lacks ${pattern}")
    endif()
  endforeach()
endfunction()

strata(export --size 8x8 --seed installed -o map.png)
strata(recipe map.png)
if(NOT output MATCHES "seed = .installed.")
  message(SEND_ERROR "The exported map holds the recipe\n${output}")
endif()

foreach(command IN ITEMS "" export recipe)
  strata(${command} --help)
  string(REGEX MATCHALL "--[a-z][a-z-]+" flags "${output}")
  expect_in(share/man/man1/strata.1 ${flags})
endforeach()

expect_in(share/applications/strata.desktop "\nExec=strata " "\nIcon=strata\n")
expect_in(share/icons/hicolor/scalable/apps/strata.svg "<svg")
expect_in(share/doc/strata/copyright "The Strata authors")
if(EXISTS /etc/debian_version)
  expect_in(share/doc/strata/third-party-notices.txt "Omar Cornut" "Open Font License")
endif()
file(REMOVE_RECURSE ${WORK})
