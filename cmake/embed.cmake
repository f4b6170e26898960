# strata_embed(TARGET FUNCTION FILE...) gives the target `EmbeddedFiles strata::FUNCTION()`, so
# that the program runs from anywhere. At build time this same file writes the source.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(strata_embed target function)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    add_custom_command(
      OUTPUT ${source}
      COMMAND ${CMAKE_COMMAND} -DSOURCE=${source} -DFUNCTION=${function} "-DFILES=${ARGN}"
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
    target_sources(${target} PRIVATE ${source})
    strata_compile_alone(${source})
  endfunction()
  return()
endif()

set(index 0)
foreach(file IN LISTS FILES)
  cmake_path(GET file FILENAME name)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "const unsigned char file${index}[] = {${bytes}};\n")
  string(APPEND entries
    "{\"${name}\", {reinterpret_cast<const char*>(file${index}), sizeof file${index}}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${SOURCE} "#include \"base/embedded.hpp\"
namespace strata {
namespace {
${arrays}}
EmbeddedFiles ${FUNCTION}() {
static const EmbeddedFile files[] = {
${entries}};
return files;
}
}
")
