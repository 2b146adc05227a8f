# Holds a target to the project's warnings.
function(furiko_strict target)
    target_compile_options(${target} PRIVATE ${FURIKO_WARNINGS})
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${FURIKO_STRICT})
endfunction()

# furiko_module(<name> SOURCES <file>... [USES <module>...] [LIBRARIES <target>...])
#
# Declares furiko::<name>. USES are the arrows of docs/architecture.md; LIBRARIES stay private.
function(furiko_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;LIBRARIES")
    list(TRANSFORM arg_USES PREPEND "furiko::")
    add_library(furiko_${name} STATIC ${arg_SOURCES})
    add_library(furiko::${name} ALIAS furiko_${name})
    target_include_directories(furiko_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(furiko_${name} PUBLIC ${arg_USES} PRIVATE ${arg_LIBRARIES})
    furiko_strict(furiko_${name})
endfunction()
