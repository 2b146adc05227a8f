furiko_module(document USES playback sim)
