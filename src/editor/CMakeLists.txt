furiko_module(editor
    SOURCES
        app/agent_server.cpp app/application.cpp app/background.cpp app/file_controller.cpp
        app/file_controller_writing.cpp app/languages.cpp app/log.cpp
        app/long_edit.cpp app/main_window.cpp app/main_window_menus.cpp
        app/playback.cpp app/recovery.cpp app/session.cpp app/settings.cpp app/simulator.cpp app/take_deck.cpp
        app/workbench.cpp app/workspaces.cpp check/chain_view.cpp check/check_panel.cpp look/curves.cpp
        look/flat_style.cpp look/icons.cpp look/text.cpp look/theme.cpp panels/parameter_delegate.cpp
        panels/parameters_model.cpp panels/parameters_view.cpp panels/range_dialog.cpp panels/side_panels.cpp
        panels/welcome_page.cpp physics/advanced_section.cpp physics/feel_bar.cpp physics/group_actions.cpp
        physics/group_delegate.cpp physics/group_list.cpp physics/group_list_model.cpp
        physics/groups_section.cpp physics/import_dialog.cpp physics/inputs_section.cpp physics/output_row.cpp
        physics/outputs_section.cpp physics/pendulum_canvas.cpp physics/pendulum_layout.cpp
        physics/pendulum_painter.cpp physics/pendulum_section.cpp physics/physics_panel.cpp
        physics/playback_actions.cpp physics/preset_buttons.cpp physics/response_legend.cpp
        physics/response_plot.cpp physics/response_section.cpp physics/terms.cpp preview/canvas_tool.cpp
        preview/gl_renderer.cpp preview/mesh_card.cpp preview/model_view.cpp preview/pendulum_rack.cpp
        preview/pointer.cpp preview/preview_panel.cpp preview/surfaces.cpp preview/view_actions.cpp
        rigging/key_actions.cpp rigging/object_section.cpp rigging/rig_actions.cpp rigging/rig_panel.cpp
        rigging/rig_tree.cpp rigging/shape_tool.cpp rigging/swing_card.cpp rigging/swing_tool.cpp
        simulation/bake_bar.cpp simulation/piece_sections.cpp simulation/simulation_panel.cpp
        simulation/simulation_tool.cpp simulation/surroundings_sections.cpp simulation/thing_list.cpp
        timeline/contact_lanes.cpp timeline/take_actions.cpp timeline/timeline_panel.cpp
        timeline/timeline_plot.cpp widgets/banner.cpp widgets/controls.cpp widgets/dialogs.cpp
        widgets/number_field.cpp widgets/parameter_picker.cpp widgets/scrub_label.cpp widgets/section.cpp
        widgets/slider_grid.cpp widgets/value_slider.cpp
    USES link)
target_include_directories(furiko_editor PRIVATE .)
target_link_libraries(furiko_editor PUBLIC Qt6::OpenGLWidgets Qt6::Widgets PRIVATE Qt6::Network Qt6::Svg)
target_compile_definitions(furiko_editor PRIVATE QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_precompile_headers(furiko_editor PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QLineEdit> <QListView> <QMenu> <QMessageBox> <QMouseEvent>
    <QPainter> <QToolButton> <filesystem> <functional> <random> <span> <unordered_set>)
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
