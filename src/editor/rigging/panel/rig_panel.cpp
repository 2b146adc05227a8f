#include "rigging/panel/rig_panel.h"

#include "actions/action_registry.h"
#include "rigging/panel/model_only.h"
#include "rigging/panel/object_section.h"
#include "rigging/panel/rig_tree.h"
#include "session/session.h"
#include "widgets/controls.h"

#include "rigging/rig_sections.h"
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

namespace furiko {

RigPanel::RigPanel(Session &session, Playback &playback, const ActionRegistry &actions)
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

    auto *addMenu = new QMenu(this);
    actions.fill(addMenu, {"swing.put", "skeleton.addTail", "skeleton.addWing", "-", "object.addWarp",
                           "object.addRotation"});
    QToolButton *add = textButton(tr("Add"), "add");
    add->setAccessibleName(tr("Add a swing, skeleton or deformer"));
    attachMenu(add, addMenu);

    auto *moreMenu = new QMenu(this);
    moreMenu->addActions(addMenu->actions());
    actions.fill(moreMenu,
                 {"-", "object.rename", "object.hide", "object.lock", "swing.flatten", "swing.delete",
                  "skeleton.delete", "object.delete", "-", "object.duplicate", "object.flip", "mirror.menu",
                  "object.glue", "object.remesh", "-", "art.reload", "art.choose", "art.density"});
    QToolButton *more = iconButton("more", tr("Rig commands"));
    attachMenu(more, moreMenu);
    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree, &QWidget::customContextMenuRequested, moreMenu,
            [=](const QPoint &at) { moreMenu->popup(tree->viewport()->mapToGlobal(at)); });

    QToolButton *shape = captionedButton(actions["mode.shape"]);
    QBoxLayout *tools = rowOf({}, 2);
    for (const char *id : {"tool.select", "tool.lasso", "tool.push", "tool.smooth", "tool.mesh"})
        tools->addWidget(iconButton(actions[id]));
    tools->addStretch();
    auto *top = new QWidget;
    top->setLayout(columnOf({rowOf({shape, nullptr, add, more}), tools, rowOf({hierarchy, search}), tree}));
    top->layout()->setContentsMargins(8, 4, 6, 2);

    auto *sections = new QWidget;
    sections->setLayout(
        columnOf({new ObjectSection(session, playback), makeKeyformSection(session, playback, actions),
                  makeGlueSection(session, playback), makeFaceSection(session, actions),
                  makeExpressionSection(session, playback), nullptr},
                 0));
    sections->layout()->setContentsMargins(8, 0, 6, 0);
    auto *area = new QScrollArea;
    area->setWidget(sections);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *content = new QSplitter(Qt::Vertical);
    content->addWidget(top);
    content->addWidget(area);
    content->setChildrenCollapsible(false);
    content->setSizes({4000, 5500}); // Only the ratio counts.
    setLayout(withModelOnly(session, content, tr("Open layered art or a model to rig it.")));
    setMinimumWidth(fieldWidth(32));
}

} // namespace furiko
