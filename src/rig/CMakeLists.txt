furiko_module(rig
    SOURCES draw_list.cpp influence.cpp keyform_mixer.cpp picking.cpp poser.cpp rig.cpp space.cpp
    USES core)
