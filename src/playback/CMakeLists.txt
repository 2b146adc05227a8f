furiko_module(playback USES physics rig)
