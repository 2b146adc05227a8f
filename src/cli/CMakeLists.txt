find_package(CLI11 2.1 REQUIRED)

furiko_module(cli
    USES mcp
    LIBRARIES CLI11::CLI11)

furiko_program(furiko-cli "Furiko's command line" main.cpp)
target_link_libraries(furiko-cli PRIVATE furiko::cli)
furiko_strict(furiko-cli)
