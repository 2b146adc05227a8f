furiko_module(automation
    SOURCES
        baking.cpp document_tools.cpp export.cpp group_tools.cpp mcp.cpp measuring_tools.cpp opening.cpp
        picture.cpp plot.cpp reports.cpp rig_tools.cpp schema.cpp solving.cpp takes.cpp tools.cpp trace.cpp
    USES authoring formats render tuning)
