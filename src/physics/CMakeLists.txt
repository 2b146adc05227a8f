find_package(hwy 1.0 REQUIRED GLOBAL)

furiko_module(physics
    SOURCES batch.cpp batch_tile.cpp engine.cpp engine_compiler.cpp gaze.cpp group.cpp wiring.cpp
    USES core
    LIBRARIES hwy::hwy)
# Highway includes that file again, by name, for each instruction set.
target_include_directories(furiko_physics PRIVATE .)
set_source_files_properties(batch_tile.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
