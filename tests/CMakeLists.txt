set(skipped 77) # The exit status of a test that lacks something it needs.

# What no test runs is built only when it is asked for. The lint checks it all the same.
function(furiko_on_demand)
    if(NOT FURIKO_TIDY)
        set_target_properties(${ARGN} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

if(CMAKE_CROSSCOMPILING_EMULATOR MATCHES wine)
    set(root Z:) # Where Wine shows this machine's files.
endif()

# What tests share is in layers, so that a module's tests are built without the modules above it.
add_library(furiko_test_support STATIC support/plain_engine.cpp support/rigs.cpp support/samples.cpp support/test_files.cpp)
target_include_directories(furiko_test_support PUBLIC .)
target_link_libraries(furiko_test_support PUBLIC furiko::playback furiko::storage)
add_library(furiko_test_art STATIC support/art.cpp support/cmo3_project.cpp support/random_edits.cpp support/streamer_model.cpp)
target_link_libraries(furiko_test_art PUBLIC furiko_test_support furiko::authoring furiko::render PRIVATE ZLIB::ZLIB)
add_library(furiko_test_commands STATIC support/random_commands.cpp)
target_link_libraries(furiko_test_commands PUBLIC furiko_test_art furiko::commands)
target_compile_definitions(furiko_test_support PRIVATE FURIKO_SKIPPED=${skipped} FURIKO_SOURCE_DIR="${root}${PROJECT_SOURCE_DIR}")

if(FURIKO_EDITOR)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    add_library(furiko_editor_driver STATIC support/editor_driver.cpp)
    target_link_libraries(furiko_editor_driver PUBLIC furiko::editor furiko_test_commands Qt6::Test)
    # Widgets are tested from outside, but found by their types.
    target_include_directories(furiko_editor_driver PUBLIC "${PROJECT_SOURCE_DIR}/src/editor")

    foreach(tool monkey screenshots streamer)
        furiko_program(furiko-${tool} "A tool of Furiko's tests" tools/${tool}.cpp)
        target_link_libraries(furiko-${tool} PRIVATE furiko_editor_driver)
    endforeach()
    furiko_on_demand(furiko-screenshots furiko-streamer)
endif()

add_subdirectory(fuzz)
if(FURIKO_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(NOT FURIKO_TESTS)
    return()
endif()

find_package(Catch2 REQUIRED)
add_library(furiko_catch STATIC support/catch_main.cpp)
target_link_libraries(furiko_catch PUBLIC Catch2::Catch2 furiko_test_support)
# That file is Catch2's whole implementation, and none of ours.
set_target_properties(furiko_catch PROPERTIES CXX_CLANG_TIDY "")
if(NOT MSVC)
    # Catch2 and its macros take long to optimise, and the code under test is elsewhere.
    target_compile_options(furiko_catch PUBLIC -O0)
endif()

if(WIN32)
    add_library(furiko_test_platform STATIC support/platform/windows.cpp)
    target_link_libraries(furiko_test_platform PRIVATE bcrypt)
else()
    find_package(OpenSSL REQUIRED COMPONENTS Crypto)
    add_library(furiko_test_platform STATIC support/platform/posix.cpp)
    target_link_libraries(furiko_test_platform PRIVATE OpenSSL::Crypto)
endif()
target_include_directories(furiko_test_platform PUBLIC .)

add_library(furiko_stand_in_vts STATIC support/stand_in_vts.cpp)
target_link_libraries(furiko_stand_in_vts PRIVATE furiko_catch furiko::live Boost::headers)

add_library(furiko_stand_in_core MODULE support/stand_in_core.cpp)
target_link_libraries(furiko_stand_in_core PRIVATE Boost::filesystem ${CMAKE_DL_LIBS})
target_compile_definitions(furiko_catch PUBLIC FURIKO_STAND_IN_CORE="${root}$<TARGET_FILE:furiko_stand_in_core>")
add_dependencies(furiko_catch furiko_stand_in_core)

# furiko_tests(<module> [<library>...]): one program of the tests in that folder, and one test for ctest.
function(furiko_tests module)
    file(GLOB sources CONFIGURE_DEPENDS "${module}/*_test.cpp")
    furiko_program(furiko-${module}-tests "Furiko's tests" ${sources})
    target_link_libraries(furiko-${module}-tests PRIVATE furiko_catch furiko_test_platform $<TARGET_NAME_IF_EXISTS:furiko::${module}> ${ARGN})
    set_target_properties(furiko-${module}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_test(NAME ${module} COMMAND furiko-${module}-tests --warn NoAssertions)
    set_tests_properties(${module} PROPERTIES ENVIRONMENT "FURIKO_HOME=${root}${CMAKE_CURRENT_BINARY_DIR}/home")
endfunction()

foreach(module core physics rig live)
    furiko_tests(${module})
endforeach()
foreach(module playback render sim document formats tuning)
    furiko_tests(${module} furiko_test_art)
endforeach()
foreach(module storage check authoring commands mcp cli)
    furiko_tests(${module} furiko_test_commands)
    target_sources(furiko-${module}-tests PRIVATE support/core_host.cpp)
endforeach()
if(WIN32)
    furiko_tests(windows furiko_test_commands furiko::cli)
    target_compile_definitions(furiko-windows-tests PRIVATE FURIKO_CLI="${root}$<TARGET_FILE:furiko-cli>")
    add_dependencies(furiko-windows-tests furiko-cli)
endif()
foreach(module physics live formats storage tuning authoring commands cli)
    add_test(NAME ${module}-reference COMMAND furiko-${module}-tests [reference])
    set_tests_properties(${module}-reference PROPERTIES SKIP_RETURN_CODE ${skipped})
endforeach()
target_sources(furiko-physics-tests PRIVATE support/allocation_counter.cpp)
target_sources(furiko-playback-tests PRIVATE support/allocation_counter.cpp)
foreach(module physics rig render)
    target_link_libraries(furiko-${module}-tests PRIVATE PkgConfig::Highway)
endforeach()
target_link_libraries(furiko-tuning-tests PRIVATE furiko::cli)
target_link_libraries(furiko-live-tests PRIVATE furiko_stand_in_vts)
target_link_libraries(furiko-commands-tests PRIVATE furiko_stand_in_vts GIF::GIF pugixml::pugixml)
target_link_libraries(furiko-formats-tests PRIVATE libzip::zip PNG::PNG)
target_link_libraries(furiko-storage-tests PRIVATE libzip::zip PkgConfig::Pictures)

if(FURIKO_RACES) # It needs no other module, so it is built in a fraction of the time.
    add_executable(furiko-threads-tests core/threads_test.cpp)
    target_compile_definitions(furiko-threads-tests PRIVATE CATCH_CONFIG_MAIN)
    target_include_directories(furiko-threads-tests PRIVATE .)
    target_link_libraries(furiko-threads-tests PRIVATE Catch2::Catch2 furiko::core)
    add_test(NAME threads COMMAND furiko-threads-tests --warn NoAssertions)
endif()

set(cli $<TARGET_FILE:furiko-cli>)
if(CMAKE_CROSSCOMPILING_EMULATOR)
    file(GENERATE OUTPUT emulated-cli CONTENT "#!/bin/sh\nexec ${CMAKE_CROSSCOMPILING_EMULATOR} '${cli}' \"$@\"\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(cli "${CMAKE_CURRENT_BINARY_DIR}/emulated-cli")
endif()
add_test(NAME mcp-clients COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/mcp/run.cmake")
set_tests_properties(mcp-clients PROPERTIES
    ENVIRONMENT "FURIKO_CLI=${cli}" SKIP_REGULAR_EXPRESSION "skipped: this test needs")

if(FURIKO_EDITOR)
    furiko_tests(editor)
    target_sources(furiko-editor-tests PRIVATE support/core_host.cpp)
    target_link_libraries(furiko-editor-tests PRIVATE furiko_editor_driver furiko_stand_in_vts)
    target_compile_definitions(furiko-editor-tests PRIVATE FURIKO_CLI="${root}$<TARGET_FILE:furiko-cli>")
    add_dependencies(furiko-editor-tests furiko-cli)
    target_precompile_headers(furiko-editor-tests PRIVATE support/catch.h <QTest> <QtWidgets>)

    add_test(NAME monkey COMMAND furiko-monkey 1000)
    add_test(NAME translations
        COMMAND "${CMAKE_COMMAND}" -D LUPDATE=$<TARGET_FILE:Qt6::lupdate> -D "WORK=${CMAKE_CURRENT_BINARY_DIR}/texts" -D CHECK=ON
                -P "${PROJECT_SOURCE_DIR}/cmake/Translations.cmake")

    if(LINUX)
        set(on_display xvfb-run -a -s "-screen 0 1920x1080x24" $<TARGET_FILE:furiko-editor-tests>)
        add_test(NAME opengl COMMAND ${on_display} [opengl])
        add_test(NAME opengl-reference COMMAND ${on_display} [reference])
        set_tests_properties(opengl opengl-reference PROPERTIES
            ENVIRONMENT FURIKO_TEST_PLATFORM=xcb SKIP_RETURN_CODE ${skipped})
    elseif(WIN32)
        add_test(NAME opengl COMMAND furiko-editor-tests [opengl])
        add_test(NAME without-opengl COMMAND furiko-editor-tests [without-opengl])
        # Wine hides Qt's variables from a program, unless their names start with WINE.
        set_tests_properties(without-opengl PROPERTIES ENVIRONMENT "QT_OPENGL_DLL=absent;WINEQT_OPENGL_DLL=absent")
        # Offscreen, Qt finds none of Windows' fonts. Real windows take the focus from one another.
        set_property(TEST editor monkey opengl without-opengl APPEND PROPERTY ENVIRONMENT FURIKO_TEST_PLATFORM=windows)
        set_tests_properties(editor monkey opengl without-opengl PROPERTIES RESOURCE_LOCK focus TIMEOUT 1800)
    endif()
endif()
