# Separate targets keep ImGui, GLFW and GL out of the command line and the state.
add_library(strata_cli STATIC)
strata_sources(strata_cli COLD cli)
target_include_directories(strata_cli PUBLIC .)
target_link_libraries(strata_cli
  PUBLIC strata_import strata_print strata_internals PRIVATE deps::cli11 deps::stb deps::utf8proc
          deps::zlib)
strata_embed(strata_cli embedded_fonts ${STRATA_FONT_REGULAR} ${STRATA_FONT_BOLD})

add_library(strata_state STATIC)
strata_sources(strata_state COLD state)
strata_sources(strata_state state/generator/landscape)
strata_embed(strata_state embedded_glossary ${PROJECT_SOURCE_DIR}/docs/glossary.md)
strata_embed(strata_state embedded_lessons ${PROJECT_SOURCE_DIR}/assets/lessons/en.toml
  ${CMAKE_CURRENT_SOURCE_DIR}/state/lessons/textbook.cpp ${STRATA_FONT_CODE})
target_include_directories(strata_state PUBLIC .)
target_link_libraries(strata_state PUBLIC strata_print strata_internals deps::glm
  PRIVATE deps::tomlplusplus)

if(EMSCRIPTEN)
  add_executable(strata browser_main.cpp)
  strata_sources(strata COLD platform/browser)
  # page/start.js starts it. A thread starts at once only if a worker is waiting for it.
  target_link_options(strata PRIVATE -lembind -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sENVIRONMENT=web,worker -sEXPORT_ES6 -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain
    -sPTHREAD_POOL_SIZE=navigator.hardwareConcurrency+6)
else()
  add_executable(strata main.cpp)
  # The window's tests link all the rest.
  strata_compile_alone(main.cpp)
  strata_sources(strata COLD platform/desktop)
  if(WIN32)
    strata_sources(strata COLD platform/windows)
  else()
    strata_sources(strata COLD platform/unix)
  endif()
  strata_embed(strata embedded_icon ${PROJECT_SOURCE_DIR}/assets/icon/strata.png)
endif()
strata_sources(strata COLD gl ui/kit ui/scene ui/tools ui/views ui/panels)
strata_sources(strata COLD ui/shell ui/dialogs ui/lessons)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
strata_embed(strata embedded_shaders ${shaders})
target_compile_definitions(strata PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(strata PRIVATE strata_cli strata_state deps::glad deps::imgui deps::glfw deps::spng)
