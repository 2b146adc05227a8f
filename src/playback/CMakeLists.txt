furiko_module(playback
    SOURCES animator.cpp idle.cpp motion.cpp part_switcher.cpp player.cpp reach.cpp rest_watch.cpp scene.cpp steering.cpp
    USES physics rig)
