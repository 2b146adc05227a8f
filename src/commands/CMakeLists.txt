furiko_module(commands USES authoring check render storage)
