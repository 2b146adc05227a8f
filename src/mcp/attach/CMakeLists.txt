# The socket to a running editor: the only part of mcp that needs Qt.
furiko_module(attach USES mcp LIBRARIES Qt6::Network)

target_link_libraries(furiko-cli PRIVATE furiko::attach)
target_compile_definitions(furiko-cli PRIVATE FURIKO_ATTACH)
