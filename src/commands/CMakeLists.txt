furiko_module(commands USES check media sync)
