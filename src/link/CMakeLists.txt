furiko_module(link
    SOURCES link.cpp
    USES automation
    LIBRARIES Qt6::Network)

target_link_libraries(furiko-cli PRIVATE furiko::link)
target_compile_definitions(furiko-cli PRIVATE FURIKO_LINK)
