furiko_module(rig
    SOURCES art.cpp draw_list.cpp influence.cpp key_edits.cpp keyform_mixer.cpp keyforms.cpp objects.cpp picking.cpp
            poser.cpp rig.cpp space.cpp structure_edits.cpp
    USES core)
