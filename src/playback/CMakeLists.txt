furiko_module(playback USES document)
