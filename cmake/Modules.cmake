# Holds a target to the project's warnings.
function(furiko_strict target)
    target_compile_options(${target} PRIVATE ${FURIKO_WARNINGS})
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${FURIKO_STRICT})
endfunction()

find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET GLOBAL libhwy>=1.0) # Cross-built, it has no CMake package.
# Each instruction set is compiled by itself, so those that add little are left out. Highway's fallback of one lane
# cannot hold a point or a pixel; the bug for which it avoids the other was mended in GCC 12.2.
# Arm's scalable vectors cannot be members.
target_compile_definitions(PkgConfig::Highway INTERFACE
    "$<$<COMPILE_LANGUAGE:CXX>:HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)>" HWY_BROKEN_EMU128=0)

# furiko_module(<name> [USES <module>...] [LIBRARIES <target>...] [EXCEPT <regex>])
#
# Declares furiko::<name>, of all the sources in and below the present folder but main.cpp and those that match
# EXCEPT. USES are the arrows of docs/architecture.md; LIBRARIES stay private.
function(furiko_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCEPT" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
    list(REMOVE_ITEM sources main.cpp)
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "${arg_EXCEPT}")
    endif()
    list(TRANSFORM arg_USES PREPEND "furiko::")
    add_library(furiko_${name} STATIC ${sources})
    add_library(furiko::${name} ALIAS furiko_${name})
    target_include_directories(furiko_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE .)
    target_link_libraries(furiko_${name} PUBLIC ${arg_USES} PRIVATE ${arg_LIBRARIES})
    furiko_strict(furiko_${name})
    # Highway includes such a file again, by name, for each instruction set.
    list(FILTER sources INCLUDE REGEX "_lanes\\.cpp$")
    if(sources)
        set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        target_link_libraries(furiko_${name} PRIVATE PkgConfig::Highway)
    endif()
    if(FURIKO_DEVELOP AND name MATCHES "^(core|physics|rig|model|playback|render|sim|tuning)$")
        target_compile_options(furiko_${name} PRIVATE -O2)
    endif()
    # With ASan, optimising these takes longer than it saves in their tests.
    if(FURIKO_SANITIZE AND name MATCHES "^(live|document|storage|check|commands|mcp|cli)$")
        target_compile_options(furiko_${name} PRIVATE -O0)
    endif()
endfunction()
