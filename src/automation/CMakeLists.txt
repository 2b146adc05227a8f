furiko_module(automation
    SOURCES export.cpp picture.cpp reports.cpp takes.cpp trace.cpp
    USES formats render tuning)
