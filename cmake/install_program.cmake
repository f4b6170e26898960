# Installs the program and what a desktop needs to show it, in the component `program`.
include(GNUInstallDirs)

function(strata_install_program)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
  set(assets ${PROJECT_SOURCE_DIR}/assets)
  install(TARGETS strata)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)

  if(WIN32)
    add_library(strata_resources OBJECT ${assets}/windows/strata.rc)
    target_link_libraries(strata PRIVATE strata_resources)
    # With either compiler, the program is one file with one manifest.
    set(options "$<IF:$<BOOL:${MSVC}>,/MANIFEST:NO;/ENTRY:mainCRTStartup,-static>")
    target_link_options(strata PRIVATE "${options}")

    # A program either opens no console or is waited for by a shell, so it is linked twice. A shell
    # that is told `strata` takes strata.com before strata.exe.
    set_target_properties(strata PROPERTIES WIN32_EXECUTABLE ON)
    add_executable(strata_console $<TARGET_OBJECTS:strata>)
    get_target_property(libraries strata LINK_LIBRARIES)
    list(FILTER libraries EXCLUDE REGEX "^::@")
    target_link_libraries(strata_console PRIVATE ${libraries})
    target_link_options(strata_console PRIVATE "${options}")
    set_target_properties(strata_console PROPERTIES LINKER_LANGUAGE CXX
      RUNTIME_OUTPUT_NAME strata SUFFIX .com)
    install(TARGETS strata_console)
  else()
    install(FILES ${assets}/unix/strata.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${assets}/unix/strata.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
    install(FILES ${assets}/icon/strata.svg DESTINATION ${icons}/scalable/apps)
    install(FILES ${assets}/icon/strata.png DESTINATION ${icons}/128x128/apps)
  endif()
endfunction()
strata_install_program()
