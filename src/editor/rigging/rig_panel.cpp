#include "rigging/rig_panel.h"

#include "app/context.h"
#include "panels/side_panels.h"
#include "rigging/key_actions.h"
#include "rigging/object_section.h"
#include "rigging/rig_actions.h"
#include "rigging/rig_tree.h"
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
    KeyformSection(Workbench &bench, const KeyActions &actions)
        : Section(RigPanel::tr("Keyform"), QStringLiteral("keyform"))
    {
        for (QAction *action : {actions.addKey, actions.removeKey, actions.mirror, actions.onionSkin})
            addTool(iconButton(action));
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

RigPanel::RigPanel(Context &context, const RigActions &actions, const KeyActions &keyActions)
{
    auto *tree = new RigTree(context.bench);
    tree->addAction(actions.remove);

    auto *hierarchy = new ChoiceBox(tr("List by"));
    hierarchy->addItems({tr("Parts"), tr("Deformers")});
    hierarchy->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(hierarchy, &QComboBox::currentIndexChanged, tree,
            [tree](int item) { tree->setHierarchy(static_cast<RigTree::Hierarchy>(item)); });
    // A deformer that is in no part is listed only among deformers.
    connect(&context.bench, &Workbench::changed, tree, [=, &bench = context.bench] {
        if (bench.current() && bench.current()->kind == ObjectRef::DeformerKind && tree->isVisible()
            && !tree->itemOf(*bench.current()))
            hierarchy->setCurrentIndex(RigTree::ByDeformer);
    });
    QLineEdit *search = searchField(tr("Search objects"));
    connect(search, &QLineEdit::textChanged, tree, &RigTree::setSearch);
    connect(&context.session, &Session::documentReplaced, search, &QLineEdit::clear);

    auto *addMenu = new QMenu(this);
    actions.fillAddMenu(addMenu);
    QToolButton *add = textButton(tr("Add"), "add");
    add->setAccessibleName(tr("Add a swing, skeleton or deformer"));
    attachMenu(add, addMenu);

    auto *moreMenu = new QMenu(this);
    actions.fillAddMenu(moreMenu);
    moreMenu->addSeparator();
    actions.fillEditMenu(moreMenu);
    moreMenu->addSeparator();
    actions.fillArtMenu(moreMenu);
    QToolButton *more = iconButton("more", tr("Rig commands"));
    attachMenu(more, moreMenu);
    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree, &QWidget::customContextMenuRequested, moreMenu,
            [=](const QPoint &at) { moreMenu->popup(tree->viewport()->mapToGlobal(at)); });

    QToolButton *shape = captionedButton(actions.shape);
    QBoxLayout *top = columnOf({rowOf({shape, nullptr, add, more}), rowOf({hierarchy, search}), tree});
    top->setContentsMargins(0, 4, 0, 6);

    auto *content = new QWidget;
    QBoxLayout *column =
        columnOf({top, new ObjectSection(context), new KeyformSection(context.bench, keyActions)}, 0);
    column->setStretch(0, 1);
    column->setContentsMargins(8, 0, 6, 0);
    content->setLayout(column);
    setLayout(withModelOnly(context.session, content, tr("Open layered art or a model to rig it.")));
    setMinimumWidth(fieldWidth(32));
}

} // namespace furiko
