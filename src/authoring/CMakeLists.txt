find_package(utf8cpp REQUIRED)

furiko_module(authoring
    SOURCES
        art_rig.cpp atlas.cpp auto_eyes.cpp auto_rig.cpp generated_groups.cpp layer_meshes.cpp mesher.cpp remesh.cpp
        rig_builder.cpp roles.cpp skeleton.cpp swing.cpp swing_shape.cpp
    USES tuning
    LIBRARIES $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
