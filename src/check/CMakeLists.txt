furiko_module(check USES storage tuning)
