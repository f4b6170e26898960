# Each binding is a component that only `cmake --install --component NAME` installs.
set(library ${CMAKE_SHARED_LIBRARY_PREFIX}strata-core${CMAKE_SHARED_LIBRARY_SUFFIX})
if(WIN32)
  set(library strata-core.dll)
endif()

# The library goes under the one name that the binding asks for, since a wheel can hold no links.
function(strata_install_binding component folder)
  set(where DESTINATION ${folder} COMPONENT ${component} EXCLUDE_FROM_ALL)
  install(FILES ${ARGN} ${PROJECT_SOURCE_DIR}/LICENSE ${where})
  install(PROGRAMS $<TARGET_FILE:strata_shared> RENAME ${library} ${where})
endfunction()

file(GLOB python CONFIGURE_DEPENDS python/strata/*.py python/strata/py.typed)
strata_install_binding(python strata ${python})
strata_install_binding(csharp Strata csharp/Strata.cs)

if(STRATA_GODOT_HEADER)
  add_library(strata_godot MODULE godot/native/extension.cpp)
  strata_compile_options(strata_godot)
  cmake_path(GET STRATA_GODOT_HEADER PARENT_PATH folder)
  target_include_directories(strata_godot SYSTEM PRIVATE ${folder})
  target_link_libraries(strata_godot PRIVATE strata::core)
  set_target_properties(strata_godot PROPERTIES PREFIX "" SUFFIX ${CMAKE_SHARED_LIBRARY_SUFFIX}
    CXX_VISIBILITY_PRESET hidden)
  if(MINGW)
    target_link_options(strata_godot PRIVATE -static)
  elseif(UNIX AND NOT APPLE)
    # Godot has its own zlib, and more of what the core may have compiled in.
    target_link_options(strata_godot PRIVATE LINKER:--exclude-libs,ALL)
  endif()
  set(where COMPONENT godot EXCLUDE_FROM_ALL)
  install(DIRECTORY godot/addons godot/demo DESTINATION . ${where})
  install(FILES ${PROJECT_SOURCE_DIR}/assets/engines/player.gd DESTINATION demo ${where})
  install(FILES godot/project.godot DESTINATION . ${where})
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION addons/strata ${where})
  install(TARGETS strata_godot DESTINATION addons/strata ${where})
endif()
