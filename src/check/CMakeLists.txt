find_package(Boost 1.74 REQUIRED COMPONENTS filesystem GLOBAL)

furiko_module(check USES authoring storage LIBRARIES Boost::filesystem ${CMAKE_DL_LIBS})
# Boost takes long to compile, and these seldom change.
set_source_files_properties(official_core/host.cpp official_core/official_core.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
