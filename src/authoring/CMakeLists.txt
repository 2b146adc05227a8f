find_package(utf8cpp REQUIRED)

furiko_module(authoring
    USES render tuning
    LIBRARIES Eigen3::Eigen $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
