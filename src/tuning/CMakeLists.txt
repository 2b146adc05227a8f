furiko_module(tuning
    SOURCES
        chain_graph.cpp check.cpp delivery.cpp evolution.cpp excerpt.cpp feel.cpp feel_gauge.cpp fit.cpp
        fixes.cpp rehearsal.cpp reshape.cpp response.cpp retime.cpp step_response.cpp test_motion.cpp
        test_takes.cpp
    USES document)
