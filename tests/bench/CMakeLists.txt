find_package(benchmark REQUIRED)

add_executable(furiko-bench engine_bench.cpp history_bench.cpp)
target_link_libraries(furiko-bench PRIVATE benchmark::benchmark_main furiko_test_support)
if(FURIKO_EDITOR)
    target_sources(furiko-bench PRIVATE editor_bench.cpp)
    target_link_libraries(furiko-bench PRIVATE furiko_editor_driver)
endif()
