furiko_module(physics USES core)
