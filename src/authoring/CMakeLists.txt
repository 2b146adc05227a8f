find_package(utf8cpp REQUIRED)

furiko_module(authoring
    USES tuning
    LIBRARIES Eigen3::Eigen $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)

find_path(STB_INCLUDE_DIR stb_rect_pack.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(furiko_authoring SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
