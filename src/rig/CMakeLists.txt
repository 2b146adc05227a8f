furiko_module(rig USES core)
