# Runs clients.test.js, or says why it cannot.
find_program(node node)
if(NOT node OR NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/node_modules")
    message("skipped: this test needs Node, and the clients that ./dev clients installs")
else()
    execute_process(COMMAND "${node}" --test "${CMAKE_CURRENT_LIST_DIR}/clients.test.js" COMMAND_ERROR_IS_FATAL ANY)
endif()
