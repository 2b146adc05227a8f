find_package(FastFloat REQUIRED)
find_package(TBB REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
find_package(tl-expected REQUIRED GLOBAL)

furiko_module(core LIBRARIES FastFloat::fast_float TBB::tbb)
target_link_libraries(furiko_core PUBLIC Threads::Threads tl::expected)
target_compile_definitions(furiko_core PUBLIC FURIKO_VERSION="${PROJECT_VERSION}")

find_path(STB_INCLUDE_DIR stb_rect_pack.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(furiko_core SYSTEM PRIVATE "${STB_INCLUDE_DIR}")

if(FURIKO_RACES)
    set_source_files_properties(parallel.cpp PROPERTIES
        COMPILE_OPTIONS "-fno-sanitize=thread;-O2" COMPILE_DEFINITIONS FURIKO_RACES)
endif()
