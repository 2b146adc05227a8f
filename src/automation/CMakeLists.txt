furiko_module(automation
    SOURCES export.cpp picture.cpp reports.cpp trace.cpp
    USES formats render tuning)
