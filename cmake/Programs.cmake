# What each system expects a program to bring.

if(WIN32)
    set(FURIKO_ICON "${PROJECT_BINARY_DIR}/furiko.ico")
    furiko_system_icon("${FURIKO_ICON}")
    add_custom_target(furiko-icon DEPENDS "${FURIKO_ICON}")
endif()

# furiko_program(<target> <description> <source>...)
#
# On Windows it has an icon, a version, and the manifest that makes its arguments UTF-8.
function(furiko_program target description)
    add_executable(${target} ${ARGN})
    if(WIN32)
        set(manifest "${PROJECT_SOURCE_DIR}/packaging/windows/program.manifest")
        configure_file("${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in" ${target}.rc @ONLY)
        target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
        set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${target}.rc" PROPERTIES OBJECT_DEPENDS "${FURIKO_ICON};${manifest}")
        add_dependencies(${target} furiko-icon)
    endif()
endfunction()
