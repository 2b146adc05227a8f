find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(utf8cpp REQUIRED)

furiko_module(authoring
    SOURCES
        art_rig.cpp atlas.cpp auto_eyes.cpp auto_rig.cpp bake.cpp bake_fit.cpp bake_motion.cpp bake_review.cpp
        generated_groups.cpp layer_meshes.cpp mesher.cpp pieces.cpp remesh.cpp rig_builder.cpp roles.cpp
        skeleton.cpp swing.cpp swing_shape.cpp
    USES tuning
    LIBRARIES Eigen3::Eigen $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
target_compile_definitions(furiko_authoring PRIVATE EIGEN_MPL2_ONLY)
