furiko_module(automation
    SOURCES export.cpp reports.cpp trace.cpp
    USES formats tuning)
