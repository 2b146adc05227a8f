#include "rigging/rig_panel.h"

#include "actions/action_registry.h"
#include "rigging/model_only.h"
#include "rigging/object_section.h"
#include "rigging/rig_tree.h"
#include "rigging/workbench.h"
#include "widgets/controls.h"
#include "widgets/slider_grid.h"

#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace furiko {

namespace {

/// What acts on the keyform under the sliders.
class KeyformSection : public Section
{
public:
    KeyformSection(Workbench &bench, const ActionRegistry &actions)
        : Section(RigPanel::tr("Keyform"), QStringLiteral("keyform"))
    {
        for (const char *id : {"key.add", "key.delete", "key.mirror", "key.onionSkin"})
            addTool(iconButton(actions[id]));
        QGridLayout *grid = formGrid();
        auto *soft =
            new SliderRow(grid, RigPanel::tr("Soft radius"), {0, 500, 5, true},
                          RigPanel::tr("A drag takes along the points within this many pixels of the art"));
        connect(soft, &SliderRow::previewed, &bench, &Workbench::setSoftRadius);
        connect(soft, &SliderRow::committed, &bench, &Workbench::setSoftRadius);
        connect(&bench, &Workbench::changed, soft, [&bench, soft] { soft->showValue(bench.softRadius()); });
        setBody(grid);
    }
};

} // namespace

RigPanel::RigPanel(Session &session, Playback &playback, Workbench &bench, const ActionRegistry &actions)
{
    auto *tree = new RigTree(session, bench);
    tree->addAction(actions["object.delete"]);

    auto *hierarchy = new ChoiceBox(tr("List by"));
    hierarchy->addItems({tr("Parts"), tr("Deformers")});
    hierarchy->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(hierarchy, &QComboBox::currentIndexChanged, tree,
            [tree](int item) { tree->setHierarchy(static_cast<RigTree::Hierarchy>(item)); });
    // A deformer that is in no part is listed only among deformers.
    connect(&bench, &Workbench::changed, tree, [=, &bench] {
        if (bench.current() && bench.current()->kind == ObjectRef::DeformerKind && tree->isVisible()
            && !tree->itemOf(*bench.current()))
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
                  "skeleton.delete", "object.delete", "-", "art.reload", "art.choose", "art.density"});
    QToolButton *more = iconButton("more", tr("Rig commands"));
    attachMenu(more, moreMenu);
    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree, &QWidget::customContextMenuRequested, moreMenu,
            [=](const QPoint &at) { moreMenu->popup(tree->viewport()->mapToGlobal(at)); });

    QToolButton *shape = captionedButton(actions["mode.shape"]);
    QBoxLayout *top = columnOf({rowOf({shape, nullptr, add, more}), rowOf({hierarchy, search}), tree});
    top->setContentsMargins(0, 4, 0, 6);

    auto *content = new QWidget;
    QBoxLayout *column =
        columnOf({top, new ObjectSection(session, playback, bench), new KeyformSection(bench, actions)}, 0);
    column->setStretch(0, 1);
    column->setContentsMargins(8, 0, 6, 0);
    content->setLayout(column);
    setLayout(withModelOnly(session, content, tr("Open layered art or a model to rig it.")));
    setMinimumWidth(fieldWidth(32));
}

} // namespace furiko
