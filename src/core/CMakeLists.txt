find_package(Threads REQUIRED)

furiko_module(core
    SOURCES arithmetic.cpp diagnostic.cpp image.cpp noise.cpp parallel.cpp parameters.cpp standard_parameters.cpp text.cpp
    LIBRARIES Threads::Threads)
target_compile_definitions(furiko_core PUBLIC FURIKO_VERSION="${PROJECT_VERSION}")
