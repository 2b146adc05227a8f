find_package(benchmark REQUIRED)

add_executable(furiko-bench art_bench.cpp engine_bench.cpp history_bench.cpp live_bench.cpp model_bench.cpp sim_bench.cpp solver_bench.cpp)
target_link_libraries(furiko-bench PRIVATE benchmark::benchmark_main furiko_test_support hwy::hwy)
if(FURIKO_EDITOR)
    target_sources(furiko-bench PRIVATE editor_bench.cpp)
    target_link_libraries(furiko-bench PRIVATE furiko_editor_driver)

    add_executable(furiko-first-picture first_picture.cpp)
    target_link_libraries(furiko-first-picture PRIVATE furiko_editor_driver)
    target_compile_definitions(furiko-bench PRIVATE FURIKO_FIRST_PICTURE="$<TARGET_FILE:furiko-first-picture>")
    add_dependencies(furiko-bench furiko-first-picture)
endif()
