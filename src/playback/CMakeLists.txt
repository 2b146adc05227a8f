furiko_module(playback
    SOURCES idle.cpp player.cpp reach.cpp scene.cpp steering.cpp
    USES physics)
