furiko_module(media USES render storage tuning LIBRARIES Boost::filesystem "$<$<PLATFORM_ID:Windows>:bcrypt;ws2_32>")

# Boost takes long to compile, and this seldom changes.
set_source_files_properties(mp4.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
