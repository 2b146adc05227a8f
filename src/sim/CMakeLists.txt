furiko_module(sim USES rig)
