# How everything is compiled, the tests included.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(MSVC)
    add_compile_options(/utf-8 /fp:precise)
    set(FURIKO_WARNINGS /W4 /permissive-)
else()
    # A fused multiply-add rounds differently from the Cubism runtimes, and from one machine to the next.
    # The other two flags change no result; they let loops with roots and comparisons be vectorized.
    add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
    set(FURIKO_WARNINGS
        -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
        # Designated initializers leave fields at their defaults on purpose.
        -Wno-missing-field-initializers)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 reports overlaps inside std::string's operator+ that cannot happen (GCC bug 105329).
        list(APPEND FURIKO_WARNINGS -Wno-restrict)
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        # Clang 19 blames the caller for what libstdc++ 12's own stable_sort uses. GCC still checks our code.
        add_compile_options(-Wno-deprecated-declarations)
    endif()
endif()

set(FURIKO_WINDOWS_DEFINITIONS NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
if(WIN32)
    add_compile_definitions(${FURIKO_WINDOWS_DEFINITIONS})
endif()
if(MINGW)
    add_link_options(-Wl,--stack,8388608) # As on Linux, for which the readers' limits on nesting are set.
endif()

if(FURIKO_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(FURIKO_RACES)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()

if(FURIKO_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
