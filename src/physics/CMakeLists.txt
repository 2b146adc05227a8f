find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET GLOBAL libhwy>=1.0) # Cross-built, it has no CMake package.

furiko_module(physics
    USES core
    LIBRARIES PkgConfig::Highway)

# Highway includes that file again, by name, for each instruction set.
set_source_files_properties(batch_tile.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
