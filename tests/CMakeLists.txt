find_package(ZLIB REQUIRED)
add_library(furiko_test_support STATIC
    support/art.cpp support/plain_engine.cpp support/random_edits.cpp support/rigs.cpp support/samples.cpp
    support/test_files.cpp)
target_include_directories(furiko_test_support PUBLIC .)
target_link_libraries(furiko_test_support PUBLIC furiko::automation PRIVATE ZLIB::ZLIB)
target_compile_definitions(furiko_test_support PRIVATE FURIKO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(FURIKO_EDITOR)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    add_library(furiko_editor_driver STATIC support/editor_driver.cpp)
    target_link_libraries(furiko_editor_driver PUBLIC furiko::editor furiko_test_support Qt6::Test)
    # Widgets are tested from outside, but found by their types.
    target_include_directories(furiko_editor_driver PUBLIC "${PROJECT_SOURCE_DIR}/src/editor")

    foreach(tool monkey screenshots)
        add_executable(furiko-${tool} tools/${tool}.cpp)
        target_link_libraries(furiko-${tool} PRIVATE furiko_editor_driver)
    endforeach()
endif()

add_subdirectory(fuzz)
if(FURIKO_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(NOT FURIKO_TESTS)
    return()
endif()

find_package(Catch2 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
add_library(furiko_catch STATIC support/catch_main.cpp)
target_link_libraries(furiko_catch PUBLIC Catch2::Catch2 furiko_test_support)
# That file is Catch2's whole implementation, and none of ours.
set_target_properties(furiko_catch PROPERTIES CXX_CLANG_TIDY "")
if(NOT MSVC)
    # Catch2 and its macros take long to optimise, and the code under test is elsewhere.
    target_compile_options(furiko_catch PUBLIC -O0)
endif()

# furiko_tests(<module> <file>...): one program, and one test for ctest, for each module.
function(furiko_tests module)
    list(TRANSFORM ARGN PREPEND "${module}/")
    add_executable(furiko-${module}-tests ${ARGN})
    target_link_libraries(furiko-${module}-tests PRIVATE furiko_catch furiko::${module})
    set_target_properties(furiko-${module}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_test(NAME ${module} COMMAND furiko-${module}-tests --warn NoAssertions)
endfunction()

furiko_tests(core core_test.cpp)
furiko_tests(physics allocation_test.cpp batch_test.cpp engine_test.cpp gaze_test.cpp)
furiko_tests(rig poser_test.cpp)
furiko_tests(playback animation_test.cpp player_test.cpp take_test.cpp)
furiko_tests(render renderer_test.cpp)
furiko_tests(sim contacts_test.cpp solver_test.cpp)
furiko_tests(document
    edits_test.cpp group_edits_test.cpp history_test.cpp import_test.cpp merge_test.cpp status_test.cpp)
furiko_tests(formats
    art_test.cpp cmo3_test.cpp files_test.cpp moc3_test.cpp model_test.cpp motion3_test.cpp physics3_test.cpp png_test.cpp
    presets_test.cpp project_test.cpp trace_csv_test.cpp)
furiko_tests(tuning check_test.cpp delivery_test.cpp feel_test.cpp response_test.cpp retime_test.cpp)
furiko_tests(authoring art_rig_test.cpp bake_test.cpp generators_test.cpp)
furiko_tests(automation tools_test.cpp)
furiko_tests(cli cli_test.cpp mcp_test.cpp poses_test.cpp traces_test.cpp tuning_test.cpp)
target_sources(furiko-physics-tests PRIVATE support/allocation_counter.cpp)
target_sources(furiko-playback-tests PRIVATE support/allocation_counter.cpp)
target_link_libraries(furiko-physics-tests PRIVATE hwy::hwy)
target_link_libraries(furiko-formats-tests PRIVATE libzip::zip OpenSSL::Crypto PNG::PNG)

add_test(NAME mcp-clients COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/mcp/run.cmake")
set_tests_properties(mcp-clients PROPERTIES
    ENVIRONMENT FURIKO_CLI=$<TARGET_FILE:furiko-cli> SKIP_REGULAR_EXPRESSION "skipped: this test needs")

if(FURIKO_EDITOR)
    furiko_tests(editor
        canvas_test.cpp controls_test.cpp group_list_test.cpp language_test.cpp main_job_test.cpp pipeline_test.cpp preview_test.cpp
        rigging_test.cpp safety_test.cpp simulation_test.cpp tuning_test.cpp window_test.cpp)
    target_link_libraries(furiko-editor-tests PRIVATE furiko_editor_driver)
    target_compile_definitions(furiko-editor-tests PRIVATE FURIKO_CLI="$<TARGET_FILE:furiko-cli>")
    add_dependencies(furiko-editor-tests furiko-cli)
    target_precompile_headers(furiko-editor-tests PRIVATE support/catch.h <QTest> <QtWidgets>)

    add_test(NAME monkey COMMAND furiko-monkey 1000)
    add_test(NAME translations
        COMMAND "${CMAKE_COMMAND}" -D LUPDATE=$<TARGET_FILE:Qt6::lupdate> -D "WORK=${CMAKE_CURRENT_BINARY_DIR}/texts" -D CHECK=ON
                -P "${PROJECT_SOURCE_DIR}/cmake/Translations.cmake")

    if(LINUX)
        add_test(NAME opengl COMMAND xvfb-run -a -s "-screen 0 1920x1080x24" $<TARGET_FILE:furiko-editor-tests> [opengl])
        set_tests_properties(opengl PROPERTIES ENVIRONMENT FURIKO_TEST_PLATFORM=xcb)
    endif()
endif()
