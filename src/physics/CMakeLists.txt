find_package(hwy 1.0 REQUIRED GLOBAL)

furiko_module(physics
    USES core
    LIBRARIES hwy::hwy)
# Highway includes that file again, by name, for each instruction set.

set_source_files_properties(batch_tile.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
