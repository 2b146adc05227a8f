find_package(Boost 1.74 REQUIRED)

furiko_module(mcp USES commands LIBRARIES Boost::headers EXCEPT attach/)
