furiko_module(commands USES check live media)
