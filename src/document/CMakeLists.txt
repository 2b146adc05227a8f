furiko_module(document
    SOURCES choices.cpp conversion.cpp document.cpp edits.cpp group_edits.cpp history.cpp import.cpp
            merge.cpp model_edits.cpp movers.cpp named_parameters.cpp presets.cpp status.cpp takes.cpp
    USES playback sim)
