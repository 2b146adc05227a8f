if(WIN32)
    set(other_platform posix)
else()
    set(other_platform windows)
endif()
find_package(Boost 1.74 REQUIRED COMPONENTS filesystem GLOBAL)

furiko_module(storage USES formats LIBRARIES Boost::filesystem "$<$<PLATFORM_ID:Windows>:bcrypt;ws2_32>" EXCEPT platform/${other_platform})

find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
target_include_directories(furiko_storage SYSTEM PRIVATE "${XXHASH_INCLUDE_DIR}")

# The macros of <windows.h> would get into the other files.
set_source_files_properties(platform/windows_disk.cpp platform/windows_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
