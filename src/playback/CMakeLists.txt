furiko_module(playback
    SOURCES animator.cpp idle.cpp motion.cpp part_switcher.cpp player.cpp player_takes.cpp reach.cpp rest_watch.cpp scene.cpp steering.cpp
            take.cpp
    USES physics rig)
