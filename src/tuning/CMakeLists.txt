furiko_module(tuning USES document)
