furiko_module(automation
    SOURCES baking.cpp export.cpp opening.cpp picture.cpp reports.cpp takes.cpp trace.cpp
    USES authoring formats render tuning)
