furiko_module(commands USES authoring check live render storage)
