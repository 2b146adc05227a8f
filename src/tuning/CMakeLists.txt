furiko_module(tuning
    SOURCES check.cpp fit.cpp response.cpp test_motion.cpp
    USES document)
