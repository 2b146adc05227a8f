furiko_module(editor USES attach)

target_link_libraries(furiko_editor PUBLIC Qt6::Network Qt6::OpenGLWidgets Qt6::Widgets PRIVATE Qt6::Svg)
target_compile_definitions(furiko_editor PRIVATE QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_precompile_headers(furiko_editor PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QLineEdit> <QListView> <QMenu> <QMessageBox> <QMouseEvent>
    <nlohmann/json.hpp> <QPainter> <QToolButton> <filesystem> <functional> <random> <span> <unordered_set>)
set_target_properties(furiko_editor PROPERTIES AUTOMOC ON)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB resource_files CONFIGURE_DEPENDS "${resources}/icons/*" "${resources}/demo/*.furiko" "${resources}/shaders/*")
qt_add_resources(furiko_editor furiko PREFIX / BASE "${resources}" FILES ${resource_files})

qt_add_translation(catalogs "${resources}/translations/furiko_ja.ts" "${resources}/translations/furiko_zh_CN.ts"
    OPTIONS -silent)
qt_add_resources(furiko_editor translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogs})

add_executable(furiko WIN32 main.cpp)
target_link_libraries(furiko PRIVATE furiko::editor)
furiko_strict(furiko)
