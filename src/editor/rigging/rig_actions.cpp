#include "rigging/rig_actions.h"

#include "app/context.h"
#include "app/long_edit.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/authoring/swing.h"
#include "furiko/document/model_edits.h"
#include "furiko/formats/art_files.h"
#include "furiko/rig/structure_edits.h"
#include "look/text.h"
#include "widgets/controls.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QMenu>

namespace furiko {

RigActions::RigActions(Context &context, QWidget *window)
    : QObject(window)
    , shape(makeAction(this, tr("&Edit Shapes"), {tr("E")}, "shape"))
    , simulate(makeAction(this, tr("Sim&ulate Live"), {tr("Shift+E")}, "wind"))
    , addWarp(makeAction(this, tr("Add &Warp Deformer"), {}, "warp"))
    , addRotation(makeAction(this, tr("Add &Rotation Deformer"), {}, "rotation"))
    , swing(makeAction(this, tr("Add &Swing"), {tr("S")}, "swing"))
    , editGroupSwing(makeAction(this, tr("Edit Its S&wing")))
    , addTail(makeAction(this, tr("Add &Tail Skeleton")))
    , addWing(makeAction(this, tr("Add W&ing Skeleton")))
    , flattenSwing(makeAction(this, tr("Turn Swing into &Plain Keyforms")))
    , removeSwing(makeAction(this, tr("Remo&ve Swing")))
    , removeSkeleton(makeAction(this, tr("Remove S&keleton")))
    , remove(makeAction(this, tr("&Delete Object"), {QKeySequence::Delete}))
    , reloadArt(makeAction(this, tr("Re&load Art"), {tr("F5")}))
    , chooseArt(makeAction(this, tr("Reload Art from &Another File…")))
    , densityMenu(new QMenu(tr("&Mesh Density"), window))
    , m_context(context)
    , m_window(window)
{
    Session &session = context.session;
    Workbench &bench = context.bench;
    remove->setShortcutContext(Qt::WidgetShortcut);
    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    for (const auto &choice :
         {std::pair(shape, Workbench::Mode::Shape), {simulate, Workbench::Mode::Simulate}}) {
        choice.first->setCheckable(true);
        on(choice.first, [&bench, mode = choice.second](bool enters) {
            bench.setMode(enters ? mode : Workbench::Mode::Play);
        });
    }
    on(addWarp, [this] { wrap(true); });
    on(addRotation, [this] { wrap(false); });
    on(swing, &RigActions::beginSwing);
    on(editGroupSwing, [&] { bench.setDraft(*swingOf(session.document(), *session.currentEntry())); });
    on(addTail, [this] { addSkeleton(Limb::Tail); });
    on(addWing, [this] { addSkeleton(Limb::Wing); });
    on(flattenSwing, [this, &session] {
        session.commit(tr("Turn Swing into Keyforms"),
                       furiko::flattenSwing(session.committed(), selectedSwing()->id));
    });
    on(removeSwing, [this, &session] {
        session.commit(tr("Remove Swing"), furiko::removeSwing(session.committed(), selectedSwing()->id));
    });
    on(removeSkeleton, [this, &session] {
        session.commit(tr("Remove Skeleton"),
                       furiko::removeSkeleton(session.committed(), selectedSkeleton()->id));
    });
    on(remove, &RigActions::removeSelected);
    on(reloadArt, [this, &session] { reloadFrom(session.committed().recipes->art); });
    on(chooseArt, [this, &session] {
        const QString path = QFileDialog::getOpenFileName(m_window, tr("Reload Art"),
                                                          pathText(session.committed().recipes->art),
                                                          tr("Layered art (*.psd *.psb *.ora *.png)"));
        if (!path.isEmpty())
            reloadFrom(absolutePath(toPath(path)));
    });

    auto *densities = new QActionGroup(this);
    for (const auto &[density, text] : {std::pair(0.5f, tr("&Coarse")),
                                        {1.0f, tr("&Normal")},
                                        {1.5f, tr("&Fine")},
                                        {2.5f, tr("&Very Fine")}}) {
        QAction *action = densities->addAction(densityMenu->addAction(text));
        action->setCheckable(true);
        action->setData(density);
        on(action, [this, wanted = density] {
            rebuild(tr("Change Mesh Density"),
                    [wanted](Document document, Diagnostics &, Progress &progress) {
                        return withDensity(std::move(document), wanted, progress);
                    });
            refresh();
        });
    }

    connect(&bench, &Workbench::changed, this, &RigActions::refresh);
    refresh();
}

void RigActions::fillAddMenu(QMenu *menu) const
{
    menu->addActions({swing, addTail, addWing});
    menu->addSeparator();
    menu->addActions({addWarp, addRotation});
}

void RigActions::fillEditMenu(QMenu *menu) const
{
    menu->addActions({flattenSwing, removeSwing, removeSkeleton, remove});
}

void RigActions::fillArtMenu(QMenu *menu) const
{
    menu->addActions({reloadArt, chooseArt, densityMenu->menuAction()});
}

const Swing *RigActions::selectedSwing() const
{
    const ObjectRef *object = m_context.bench.current();
    return object ? swingOf(m_context.session.document(), *object) : nullptr;
}

const Skeleton *RigActions::selectedSkeleton() const
{
    const ObjectRef *object = m_context.bench.current();
    return object && object->kind == ObjectRef::MeshKind
               ? skeletonOf(m_context.session.document(), object->id)
               : nullptr;
}

void RigActions::refresh()
{
    const Document &document = m_context.session.document();
    const Workbench &bench = m_context.bench;
    const GroupEntry *group = m_context.session.currentEntry();
    const bool hasShapes = std::ranges::any_of(
        bench.objects(), [](const ObjectRef &object) { return object.kind != ObjectRef::PartKind; });

    shape->setEnabled(document.loadedModel());
    simulate->setEnabled(document.loadedModel());
    simulate->setChecked(bench.mode() == Workbench::Mode::Simulate);
    shape->setChecked(bench.mode() == Workbench::Mode::Shape);
    for (QAction *action : {addWarp, addRotation, remove})
        action->setEnabled(hasShapes);
    swing->setEnabled(bench.current() && !bench.draft());
    if (const QString text = selectedSwing() ? tr("Edit &Swing") : tr("Add &Swing"); text != swing->text())
        relabel(swing, text, "swing");
    editGroupSwing->setEnabled(group && document.loadedModel() && swingOf(document, *group));
    for (QAction *action : {flattenSwing, removeSwing})
        action->setEnabled(selectedSwing());
    for (QAction *action : {addTail, addWing})
        action->setEnabled(bench.current() && !selectedSkeleton());
    removeSkeleton->setEnabled(selectedSkeleton());
    reloadArt->setEnabled(!document.recipes->art.empty());
    for (QAction *action : {chooseArt, densityMenu->menuAction()})
        action->setEnabled(!document.recipes->sheets.empty());
    for (QAction *action : densityMenu->actions())
        action->setChecked(action->data().toFloat() == document.recipes->density);
}

void RigActions::wrap(bool inWarp)
{
    Workbench &bench = m_context.bench;
    const ObjectRef made{ObjectRef::DeformerKind,
                         freeId(bench.rig(), ObjectRef::DeformerKind, inWarp ? "Warp" : "Rotation")};
    bench.commit(inWarp ? tr("Add Warp Deformer") : tr("Add Rotation Deformer"),
                 inWarp ? wrapInWarp(bench.rig(), bench.objects(), made.id)
                        : wrapInRotation(bench.rig(), bench.objects(), made.id));
    if (indexOf(bench.rig(), made))
        bench.select({made});
    else
        m_context.log.add(Severity::Warning, tr("Nothing of the selection is drawn in the default pose."));
}

void RigActions::beginSwing()
{
    Workbench &bench = m_context.bench;
    bench.setDraft(selectedSwing() ? *selectedSwing()
                                   : proposeSwing(m_context.session.committed(), bench.objects()));
    if (!bench.draft())
        m_context.log.add(Severity::Warning, tr("Nothing of the selection is drawn in the default pose."));
}

void RigActions::addSkeleton(Limb limb)
{
    Session &session = m_context.session;
    const std::optional<Skeleton> skeleton =
        proposeSkeleton(session.committed(), m_context.bench.meshes(), limb);
    if (!skeleton) {
        m_context.log.add(Severity::Warning, tr("Nothing of the selection is drawn in the default pose."));
        return;
    }
    session.commit(tr("Add Skeleton"), putSkeleton(session.committed(), *skeleton));
    m_context.bench.select({{ObjectRef::MeshKind, skeleton->meshes.front()}});
    if (!selectedSkeleton())
        m_context.log.add({{tooManyKeyforms}});
}

void RigActions::removeSelected()
{
    const Document &document = m_context.session.committed();
    Rig rig = *document.loadedModel()->rig;
    for (const ObjectRef &object : m_context.bench.objects()) {
        if (object.kind == ObjectRef::MeshKind)
            rig = removeMesh(std::move(rig), object.id);
        else if (object.kind == ObjectRef::DeformerKind)
            rig = removeDeformer(std::move(rig), object.id);
    }
    m_context.session.commit(tr("Delete Object"),
                             withoutEmptyGenerators(withHandEdit(document, std::move(rig))));
}

void RigActions::reloadFrom(const std::filesystem::path &art)
{
    rebuild(tr("Reload Art"), [art](Document document, Diagnostics &notes, Progress &progress) {
        document = changeRecipes(std::move(document), [&](Recipes &recipes) { recipes.art = art; });
        return furiko::reloadArt(std::move(document), readArt(art, notes, progress), notes, progress);
    });
}

void RigActions::rebuild(const QString &name,
                         const std::function<Document(Document, Diagnostics &, Progress &)> &edit)
{
    LongEdit{name, tr("Making meshes…"), tr("The meshes cannot be made. The model is as it was."), edit}.run(
        m_context, m_window);
}

} // namespace furiko
