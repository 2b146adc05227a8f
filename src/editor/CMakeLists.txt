find_package(SDL2 REQUIRED GLOBAL)

furiko_module(editor USES attach LIBRARIES SDL2::SDL2)

target_link_libraries(furiko_editor PUBLIC Qt6::Network Qt6::OpenGLWidgets Qt6::Widgets)
target_compile_definitions(furiko_editor PRIVATE QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_precompile_headers(furiko_editor PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QLineEdit> <QListView> <QMenu> <QMessageBox> <QMouseEvent>
    <QPainter> <QToolButton> <filesystem> <functional> <random> <span> <unordered_set>)
set_target_properties(furiko_editor PROPERTIES AUTOMOC ON)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB resource_files CONFIGURE_DEPENDS "${resources}/demo/*.furiko" "${resources}/shaders/*")
qt_add_resources(furiko_editor furiko PREFIX / BASE "${resources}" FILES ${resource_files})

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*.png")
qt_add_resources(furiko_editor manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${pages})

# Large enough to be averaged down to any size on any screen.
file(GLOB drawings CONFIGURE_DEPENDS "${resources}/icons/*.svg")
foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    furiko_rasterise("${drawing}" 288 "${CMAKE_CURRENT_BINARY_DIR}/icons/${name}.png")
    list(APPEND icons "${CMAKE_CURRENT_BINARY_DIR}/icons/${name}.png")
endforeach()
qt_add_resources(furiko_editor icons PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${icons})

file(GLOB translations CONFIGURE_DEPENDS "${resources}/translations/*.ts")
qt_add_translation(catalogs ${translations} OPTIONS -silent)
qt_add_resources(furiko_editor translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogs})

furiko_program(furiko Furiko WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(furiko PRIVATE furiko::editor)
furiko_strict(furiko)

if(APPLE)
    set(icon "${CMAKE_CURRENT_BINARY_DIR}/furiko.icns")
    furiko_system_icon("${icon}")
    target_sources(furiko PRIVATE "${icon}")
    set_source_files_properties("${icon}" PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(furiko PROPERTIES
        MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
        MACOSX_BUNDLE_INFO_PLIST "${PROJECT_SOURCE_DIR}/packaging/macos/Info.plist.in")
endif()
