# The tiles that GNU parallel makes, a process each, equal those of a single run.
file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK})
set(export ${STRATA} export --size 150x100 --target unity --tiles 3x2 --resolution 193
    --soft-borders 3)
execute_process(COMMAND ${export} -o ${WORK}/single COMMAND_ERROR_IS_FATAL ANY)
execute_process(
  COMMAND ${CMAKE_COMMAND} -E env PARALLEL_HOME=${WORK}
          parallel --quote --jobs 3 ${export} --threads 1 --tile {} -o ${WORK}/many ::: 0 1 2 3 4 5
  COMMAND_ERROR_IS_FATAL ANY)

foreach(run single many)
  file(GLOB names RELATIVE ${WORK}/${run} ${WORK}/${run}/*)
  foreach(name IN LISTS names)
    file(SHA256 ${WORK}/${run}/${name} hash)
    list(APPEND ${run} "${name} ${hash}")
  endforeach()
endforeach()
if(NOT single MATCHES "height_x2_y1.raw" OR NOT single STREQUAL many)
  message(FATAL_ERROR "A single run made\n${single}\nbut GNU parallel made\n${many}")
endif()
file(REMOVE_RECURSE ${WORK})
