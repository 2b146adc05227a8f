find_package(Boost 1.74 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_path(OSCPACK_INCLUDE_DIR osc/OscReceivedElements.h PATH_SUFFIXES oscpack REQUIRED)
find_library(OSCPACK_LIBRARY oscpack REQUIRED)

furiko_module(live USES model LIBRARIES Boost::headers "${OSCPACK_LIBRARY}")
target_include_directories(furiko_live SYSTEM PRIVATE "${OSCPACK_INCLUDE_DIR}")
target_link_libraries(furiko_live PUBLIC nlohmann_json::nlohmann_json PRIVATE Threads::Threads "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock>")
# Boost takes long to compile, and this seldom changes.
set_source_files_properties(sockets.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
