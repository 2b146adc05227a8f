furiko_module(render
    SOURCES blending.cpp cpu_renderer.cpp rasterizer.cpp view.cpp
    USES rig)
