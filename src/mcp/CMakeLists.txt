furiko_module(mcp USES commands EXCEPT attach/)
