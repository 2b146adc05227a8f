# Turns the build into a run of clang-tidy, which also reports Clang's warnings. It leaves no programs.

find_program(CLANG_TIDY NAMES clang-tidy-19 REQUIRED)
set(tidy_config "${PROJECT_SOURCE_DIR}/.clang-tidy")
set(CMAKE_CXX_CLANG_TIDY
    "${CLANG_TIDY}" --quiet "--config-file=${tidy_config}" -p "${PROJECT_BINARY_DIR}" --extra-arg=-Qunused-arguments)

# The build tool skips files that are unchanged since they last passed. Preprocessing tells it which headers count.
set(CMAKE_CXX_COMPILE_OBJECT "<CMAKE_CXX_COMPILER> <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -E <SOURCE>")
set(CMAKE_CXX_CREATE_STATIC_LIBRARY "<CMAKE_COMMAND> -E touch <TARGET>")
set(CMAKE_CXX_CREATE_SHARED_MODULE "<CMAKE_COMMAND> -E touch <TARGET>")
set(CMAKE_CXX_LINK_EXECUTABLE "<CMAKE_COMMAND> -E touch <TARGET>")

# The hash makes new checks count as a change.
file(MD5 "${tidy_config}" tidy_hash)
add_compile_definitions(FURIKO_TIDY_CONFIG=${tidy_hash})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${tidy_config}")
