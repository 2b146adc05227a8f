# Builds lib<NAME>.a from the files that SOURCES matches, for a library whose own build cannot do so for Windows.

cmake_minimum_required(VERSION 3.25)
project(${NAME} LANGUAGES C CXX)

file(GLOB sources ${SOURCES})
add_library(${NAME} STATIC ${sources})
target_compile_definitions(${NAME} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${CXX_DEFINITIONS}>")
target_include_directories(${NAME} PRIVATE ${INCLUDES})
install(TARGETS ${NAME})
