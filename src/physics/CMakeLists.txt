furiko_module(physics
    SOURCES engine.cpp engine_compiler.cpp gaze.cpp group.cpp wiring.cpp
    USES core)
