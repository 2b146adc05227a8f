furiko_module(sim
    SOURCES body.cpp contacts.cpp fabric.cpp setup.cpp wind.cpp world.cpp
    USES rig)
