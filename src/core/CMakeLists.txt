furiko_module(core
    SOURCES arithmetic.cpp diagnostic.cpp parameters.cpp standard_parameters.cpp text.cpp)
target_compile_definitions(furiko_core PUBLIC FURIKO_VERSION="${PROJECT_VERSION}")
