find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(utf8cpp REQUIRED)

furiko_module(authoring
    USES tuning
    LIBRARIES Eigen3::Eigen $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
target_compile_definitions(furiko_authoring PRIVATE EIGEN_MPL2_ONLY)
