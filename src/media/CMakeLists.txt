find_package(utf8cpp REQUIRED)

furiko_module(media
    USES render storage tuning
    LIBRARIES Boost::filesystem $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp> "$<$<PLATFORM_ID:Windows>:bcrypt;ws2_32>")

# Boost takes long to compile, and this seldom changes.
set_source_files_properties(ffmpeg.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_include_directories(furiko_media SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
