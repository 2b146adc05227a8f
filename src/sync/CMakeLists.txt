furiko_module(sync USES live playback storage)
