furiko_module(model USES rig)
