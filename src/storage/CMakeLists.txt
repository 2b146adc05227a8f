if(WIN32)
    set(other_platform posix)
else()
    set(other_platform windows)
endif()
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem GLOBAL)

furiko_module(storage USES formats LIBRARIES Boost::filesystem EXCEPT platform/${other_platform})

# Boost takes long to compile, and this seldom changes.
set_source_files_properties(mp4.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
