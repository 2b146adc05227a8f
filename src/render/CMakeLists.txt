furiko_module(render USES rig)
