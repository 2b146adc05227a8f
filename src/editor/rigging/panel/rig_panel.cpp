#include "rigging/panel/rig_panel.h"

#include "actions/action_registry.h"
#include "rigging/panel/model_only.h"
#include "rigging/panel/object_section.h"
#include "rigging/panel/rig_tree.h"
#include "rigging/rig_sections.h"
#include "session/playback.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/slider_grid.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QSizePolicy>
#include <QToolButton>

namespace furiko {

RigPanel::RigPanel(Session &session, const ActionRegistry &actions)
{
    auto *tree = new RigTree(session);
    tree->addAction(actions["object.delete"]);

    auto *hierarchy = new ChoiceBox(tr("List by"));
    hierarchy->addItems({tr("Parts"), tr("Deformers")});
    hierarchy->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(hierarchy, &QComboBox::currentIndexChanged, tree,
            [tree](int item) { tree->setHierarchy(static_cast<RigTree::Hierarchy>(item)); });
    // A deformer that is in no part is listed only among deformers.
    connect(&session, &Session::stageChanged, tree, [=, &session] {
        if (session.currentObject() && session.currentObject()->kind == ObjectRef::DeformerKind
            && tree->isVisible() && !tree->itemOf(*session.currentObject()))
            hierarchy->setCurrentIndex(RigTree::ByDeformer);
    });
    QLineEdit *search = searchField(tr("Search objects"));
    connect(search, &QLineEdit::textChanged, tree, &RigTree::setSearch);
    connect(&session, &Session::documentReplaced, search, &QLineEdit::clear);

    connect(actions["object.find"], &QAction::triggered, this, [this, search] {
        emit wanted();
        search->setFocus();
        search->selectAll();
    });
    connect(actions["object.rename"], &QAction::triggered, this, [this, tree] {
        emit wanted();
        tree->renameCurrent();
    });

    QToolButton *add = textButton(tr("Add"), "add");
    add->setAccessibleName(tr("Add a swing, skeleton or deformer"));
    attachMenu(add, actions.menu("rig.add"));
    auto *moreMenu = new QMenu(this);
    moreMenu->addActions(actions.menu("rig.add")->actions());
    actions.fill(moreMenu, {"-", "object.rename", "object.hide", "object.lock", "swing.flatten",
                            "swing.delete", "skeleton.delete", "object.delete", "-", "object.duplicate",
                            "object.flip", "mirror.menu", "object.split", "object.glue", "object.remesh", "-",
                            "skeleton.hold", "object.hitArea", "object.poseGroup"});
    QToolButton *more = iconButton("more", tr("Rig commands"));
    attachMenu(more, moreMenu);
    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree, &QWidget::customContextMenuRequested, moreMenu,
            [=](const QPoint &at) { moreMenu->popup(tree->viewport()->mapToGlobal(at)); });

    auto *content = new QWidget;
    content->setLayout(columnOf({rowOf({hierarchy, nullptr, add, more}), search, tree}));
    content->layout()->setContentsMargins(8, 6, 6, 6);
    setLayout(withModelOnly(session, content, tr("Open layered art or a model to rig it.")));
}

QWidget *makeSelectionPanel(Session &session, Playback &playback, const ActionRegistry &actions)
{
    // What comes and goes with the selection is last, so that it moves nothing else.
    QWidget *sections =
        scrolled(columnOf({makeKeyformSection(session, playback, actions),
                           new ObjectSection(session, playback), makeGlueSection(session, playback),
                           makeFaceSection(session, actions), makeExpressionSection(session, playback)},
                          0));
    auto *panel = new QWidget;
    panel->setLayout(withModelOnly(session, sections, {}));
    return panel;
}

QWidget *makeToolBar(Session &session, const ActionRegistry &actions)
{
    QBoxLayout *row = rowOf({captionedButton(actions["mode.shape"])}, 3);
    row->addSpacing(10);
    for (QAction *tool : actions.menu("tool.menu")->actions()) {
        QToolButton *button = iconButton(tool);
        button->setFixedWidth(controlHeight() + 8);
        button->setIconSize({18, 18});
        row->addWidget(button);
    }
    row->addSpacing(10);
    QGridLayout *grid = formGrid();
    const auto addSetting = [&](const QString &name, NumberRange range, const QString &tip,
                                float ToolSettings::*setting, bool isForBrushes) {
        auto *slider = new SliderRow(grid, name, range, tip);
        const auto set = [setting, &session](float value) { session.setToolSetting(setting, value); };
        QObject::connect(slider, &SliderRow::previewed, &session, set);
        QObject::connect(slider, &SliderRow::committed, &session, set);
        QObject::connect(&session, &Session::stageChanged, slider, [=, &session] {
            slider->showValue(session.toolSettings().*setting);
            slider->setVisible(isForBrushes
                               == (session.tool() == Tool::Push || session.tool() == Tool::Smooth));
        });
    };
    auto *settings = new QWidget;
    settings->setLayout(grid);
    settings->setMaximumWidth(fieldWidth(44));
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    addSetting(RigPanel::tr("Soft radius"), {0, 500, 5, true},
               RigPanel::tr("A drag takes along the points within this many pixels of the art"),
               &ToolSettings::softRadius, false);
    addSetting(RigPanel::tr("Brush size"), {ToolSettings::smallestBrush, ToolSettings::largestBrush, 5, true},
               {}, &ToolSettings::brushRadius, true);
    row->addWidget(settings, 10);
    row->addStretch(1);
    row->setContentsMargins(6, 5, 6, 3);
    auto *bar = new QWidget;
    bar->setLayout(row);
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return bar;
}

} // namespace furiko
