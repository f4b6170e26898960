# Installs the core as the package `strata`, in the component `library`. It is a shared library
# there, so that the package names none of the dependencies, however they were found.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

function(strata_install_core)
  add_library(strata_shared SHARED $<TARGET_OBJECTS:strata_core>)
  target_link_libraries(strata_shared PRIVATE ${ARGN})
  target_compile_features(strata_shared PUBLIC cxx_std_20)
  set_target_properties(strata_shared PROPERTIES
    EXPORT_NAME core
    OUTPUT_NAME strata-core
    LINKER_LANGUAGE CXX
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    INSTALL_RPATH_USE_LINK_PATH ON)
  set_target_properties(strata_core PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(WIN32)
    # .NET and Unity look for no prefix there.
    set_target_properties(strata_shared PROPERTIES PREFIX "")
  elseif(NOT APPLE)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map)
    target_link_options(strata_shared PRIVATE LINKER:--version-script=${script})
    set_target_properties(strata_shared PROPERTIES LINK_DEPENDS ${script})
  endif()

  set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/strata)
  set(version_file ${CMAKE_CURRENT_BINARY_DIR}/strata-config-version.cmake)
  write_basic_package_version_file(${version_file} COMPATIBILITY AnyNewerVersion)

  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
  install(TARGETS strata_shared EXPORT strata INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/include/ TYPE INCLUDE)
  install(EXPORT strata NAMESPACE strata:: FILE strata-config.cmake DESTINATION ${package_dir})
  install(FILES ${version_file} DESTINATION ${package_dir})
endfunction()
