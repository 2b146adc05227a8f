# Turns the build into a run of clang-tidy, which also reports Clang's warnings. It leaves no programs.

find_program(CLANG_TIDY_22 NAMES clang-tidy-22 REQUIRED) # Earlier ones check the libraries' headers too, which doubles the time.
set(tidy_config "${PROJECT_SOURCE_DIR}/.clang-tidy")
set(CMAKE_CXX_CLANG_TIDY
    "${CLANG_TIDY_22}" --quiet "--config-file=${tidy_config}" -p "${PROJECT_BINARY_DIR}" --extra-arg=-Qunused-arguments)

# The build tool skips files that are unchanged since they last passed. Preprocessing tells it which headers count.
set(CMAKE_CXX_COMPILE_OBJECT "<CMAKE_CXX_COMPILER> <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -E <SOURCE>")
set(CMAKE_CXX_CREATE_STATIC_LIBRARY "<CMAKE_COMMAND> -E touch <TARGET>")
set(CMAKE_CXX_CREATE_SHARED_MODULE "<CMAKE_COMMAND> -E touch <TARGET>")
set(CMAKE_CXX_LINK_EXECUTABLE "<CMAKE_COMMAND> -E touch <TARGET>")

# The hash makes new checks count as a change.
file(MD5 "${tidy_config}" tidy_hash)
add_compile_definitions(FURIKO_TIDY_CONFIG=${tidy_hash})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${tidy_config}")

# What only Windows builds is compiled by MinGW and checked too, as one file, so that it cannot rot. The libraries that
# it uses are headers alone, which are the same for every system.
find_program(MINGW_COMPILER x86_64-w64-mingw32-g++-posix REQUIRED)
file(GLOB windows_only CONFIGURE_DEPENDS
    include/furiko/storage/child_process.h src/storage/platform/windows_*.cpp tests/support/platform/windows.cpp tests/windows/*.cpp)
list(TRANSFORM windows_only REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" windows_only ${windows_only})
set(unit "${PROJECT_BINARY_DIR}/windows_only.cpp")
file(CONFIGURE OUTPUT "${unit}" CONTENT "${windows_only}")
set(flags -std=c++20 ${FURIKO_WARNINGS} -Werror -idirafter /usr/include -DFURIKO_CLI="")
list(TRANSFORM FURIKO_WINDOWS_DEFINITIONS PREPEND -D OUTPUT_VARIABLE definitions)
foreach(folder include src/storage tests)
    list(APPEND flags "-I${PROJECT_SOURCE_DIR}/${folder}")
endforeach()
add_custom_command(OUTPUT windows_only.checked DEPENDS "${unit}" "${tidy_config}" DEPFILE windows_only.d VERBATIM
    COMMAND "${MINGW_COMPILER}" ${flags} ${definitions} -fsyntax-only -MD -MF windows_only.d -MT windows_only.checked "${unit}"
    COMMAND "${CLANG_TIDY_22}" --quiet "--config-file=${tidy_config}" "${unit}" -- --target=x86_64-w64-mingw32 ${flags} ${definitions}
        -Wno-c2y-extensions # Catch2 counts its tests with __COUNTER__.
    COMMAND "${CMAKE_COMMAND}" -E touch windows_only.checked)
add_custom_target(windows-only ALL DEPENDS windows_only.checked)
