# Installs from BUILD what a wheel holds, and runs pytest on that.
file(REMOVE_RECURSE ${WORK})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --component python --prefix ${WORK}
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
set(ENV{PYTHONPATH} ${WORK})
execute_process(COMMAND ${PYTHON} -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_LIST_DIR}/python
                COMMAND_ERROR_IS_FATAL ANY)
