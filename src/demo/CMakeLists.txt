# Rasterises and rigs the demo character; see ./dev demo.
add_executable(furiko-demo main.cpp)
target_link_libraries(furiko-demo PRIVATE furiko::commands pugixml::pugixml Qt6::Svg)
furiko_strict(furiko-demo)
