find_package(Eigen3 3.4 REQUIRED NO_MODULE GLOBAL)
target_compile_definitions(Eigen3::Eigen INTERFACE EIGEN_MPL2_ONLY)

furiko_module(tuning USES playback LIBRARIES Eigen3::Eigen)
