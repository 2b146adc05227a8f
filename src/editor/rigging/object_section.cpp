#include "rigging/object_section.h"

#include "app/context.h"
#include "app/long_edit.h"
#include "furiko/authoring/art_rig.h"
#include "furiko/document/model_edits.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/structure_edits.h"
#include "look/text.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/slider_grid.h"

#include <QCheckBox>
#include <QMenu>
#include <QToolButton>

namespace furiko {

namespace {

/// The first item stands for none.
void listHolders(ChoiceBox *box, const auto &holders, int current)
{
    box->clear();
    box->addItem(ObjectSection::tr("None"));
    for (const auto &holder : holders)
        box->addItem(toQString(holder->name.empty() ? holder->id : holder->name), toQString(holder->id));
    box->setCurrentIndex(current + 1);
}

} // namespace

ObjectSection::ObjectSection(Context &context)
    : Section(tr("Selection"), QStringLiteral("object"))
    , m_context(context)
    , m_form(new QWidget)
    , m_hint(hintLabel(tr("Select an object above, or click the model.")))
    , m_deformer(new ChoiceBox(tr("In deformer")))
    , m_part(new ChoiceBox(tr("In part")))
    , m_role(new ChoiceBox(tr("Role")))
    , m_masks(textButton({}))
    , m_oneKeyform(new QCheckBox(tr("Only in this keyform")))
{
    Workbench &bench = context.bench;
    QGridLayout *grid = formGrid();
    const auto addMover = [&](ChoiceBox *box, auto moved) {
        addFormRow(grid, box->accessibleName(), box);
        connect(box, &QComboBox::activated, this, [this, &bench, box, moved](int item) {
            const auto id =
                item > 0 ? std::optional(box->itemData(item).toString().toStdString()) : std::nullopt;
            bench.editSelected(tr("Move Object"), [&](Rig rig, const ObjectRef &object) {
                return moved(std::move(rig), object, id);
            });
            refresh(); // The move may have been impossible.
        });
    };
    addMover(m_deformer, &reparent);
    addMover(m_part, &moveToPart);

    // In the order of Role.
    m_role->addItems({tr("Other"),     tr("Front hair"), tr("Back hair"),  tr("Iris"),
                      tr("Eye white"), tr("Lash"),       tr("Whole eye"),  tr("Face"),
                      tr("Brow"),      tr("Nose"),       tr("Mouth"),      tr("Ear"),
                      tr("Headwear"),  tr("Neck"),       tr("Upper body"), tr("Skirt or trousers"),
                      tr("Arm"),       tr("Leg"),        tr("Tail"),       tr("Wing"),
                      tr("Background")});
    addFormRow(grid, m_role->accessibleName(), m_role);
    connect(m_role, &QComboBox::activated, this, &ObjectSection::changeRole);

    auto *maskMenu = new QMenu(this);
    connect(maskMenu, &QMenu::aboutToShow, this, [this, maskMenu] { fillMaskMenu(maskMenu); });
    attachMenu(m_masks, maskMenu);
    m_masks->setAutoRaise(false);
    m_masks->setAccessibleName(tr("Masked by"));
    m_masks->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addFormRow(grid, m_masks->accessibleName(), m_masks);

    const auto addSlider = [&](const QString &name, const QString &undoName, NumberRange range, auto set) {
        auto *row = new SliderRow(grid, name, range);
        const auto edited = [this, set](float value) {
            const Document &document = m_context.session.committed();
            if (!m_context.bench.current()) // A field also commits as it is hidden.
                return document;
            Rig rig = *document.loadedModel()->rig;
            for (const ObjectRef &object : m_context.bench.objects())
                rig = set(std::move(rig), object, editedPose(), value);
            return withHandEdit(document, std::move(rig));
        };
        Session *session = &context.session;
        connect(row, &SliderRow::previewed, this, [=](float value) { session->preview(edited(value)); });
        connect(row, &SliderRow::committed, this,
                [=](float value) { session->commit(undoName, edited(value)); });
        connect(row, &SliderRow::cancelled, session, &Session::cancelPreview);
        return row;
    };
    m_order = addSlider(tr("Draw order"), tr("Change Draw Order"), {0, 1000, 1, true}, setOrder);
    m_opacity = addSlider(tr("Opacity"), tr("Change Opacity"), {0, 1}, setOpacity);
    grid->addWidget(m_oneKeyform, grid->rowCount(), 1, 1, 2);
    m_oneKeyform->setToolTip(
        plainTip(tr("Otherwise the draw order and the opacity are set in all keyforms")));

    m_form->setLayout(grid);
    setBody(columnOf({m_hint, m_form}));
    connect(&bench, &Workbench::changed, this, &ObjectSection::refresh);
    connect(&context.playback, &Playback::framePlayed, this, &ObjectSection::showKeyform);
}

std::span<const float> ObjectSection::editedPose() const
{
    return m_oneKeyform->isChecked() ? m_context.playback.player().pose() : std::span<const float>();
}

void ObjectSection::showEvent(QShowEvent *event)
{
    Section::showEvent(event);
    refresh();
}

void ObjectSection::refresh()
{
    const ObjectRef *object = m_context.bench.current();
    m_hint->setVisible(!object);
    m_form->setVisible(object);
    showKeyform();
    if (!object || !isVisible() || m_context.session.isPreviewing())
        return;

    const Rig &rig = m_context.bench.rig();
    const bool isMesh = object->kind == ObjectRef::MeshKind;
    listHolders(m_deformer, rig.deformers, parentDeformerOf(rig, *object));
    m_deformer->setEnabled(object->kind != ObjectRef::PartKind);
    listHolders(m_part, rig.parts, partOf(rig, *object));

    const std::vector<Sheet> &sheets = m_context.session.document().recipes->sheets;
    const auto sheet = isMesh ? std::ranges::find(sheets, object->id, &Sheet::mesh) : sheets.end();
    m_role->setEnabled(sheet != sheets.end());
    m_role->setCurrentIndex(sheet == sheets.end() ? -1 : static_cast<int>(sheet->role));

    QStringList masks;
    for (const int mask : isMesh ? rig.meshes[*indexOf(rig, *object)]->compositing.masks : std::vector<int>())
        masks << toQString(labelOf(rig, {ObjectRef::MeshKind, rig.meshes[mask]->id}));
    m_masks->setEnabled(isMesh);
    m_masks->setText(masks.isEmpty() ? tr("None") : plainCaption(masks.join(u", ")));
    m_order->setEnabled(isMesh);
    m_opacity->setEnabled(object->kind != ObjectRef::PartKind);
    m_oneKeyform->setEnabled(!axesOf(rig, *object).empty());
}

void ObjectSection::showKeyform()
{
    const ObjectRef *object = m_context.bench.current();
    if (!object || !isVisible())
        return;
    const std::span<const float> pose = m_context.playback.player().pose();
    m_order->showValue(orderAt(m_context.bench.rig(), *object, pose));
    m_opacity->showValue(opacityAt(m_context.bench.rig(), *object, pose));
}

void ObjectSection::changeRole(int role)
{
    const Shared<Recipes> recipes = m_context.session.committed().recipes;
    const LongEdit edit{
        tr("Change Role"), tr("Building the rig…"), tr("The rig cannot be built. The model is as it was."),
        [role, meshes = m_context.bench.objects()](const Document &document, Diagnostics &, Progress &) {
            return withRole(document, meshes, static_cast<Role>(role));
        }};
    if ((!recipes->isHandEdited && recipes->bakes.empty())
        || ask(this, tr("Build the automatic rig anew?"),
               tr("A change of role does that. Swings and skeletons are kept. Deformers and keyforms that "
                  "were edited by hand are not, "
                  "and simulations must be baked again. It can be undone."),
               {{tr("Rebuild"), QMessageBox::AcceptRole}}))
        edit.run(m_context, window());
    refresh();
}

void ObjectSection::fillMaskMenu(QMenu *menu)
{
    Workbench &bench = m_context.bench;
    const Rig &rig = bench.rig();
    const int own = *indexOf(rig, *bench.current());
    const Compositing &compositing = rig.meshes[own]->compositing;
    const auto addSwitch = [&](const QString &text, bool checked, auto edit) {
        QAction *action = menu->addAction(text, this, [&bench, edit](bool on) {
            bench.editSelected(tr("Change Mask"), [&](Rig edited, const ObjectRef &object) {
                return object.kind == ObjectRef::MeshKind ? edit(std::move(edited), object, on) : edited;
            });
        });
        action->setCheckable(true);
        action->setChecked(checked);
    };
    menu->clear();
    addSwitch(tr("Show Outside the Mask"), compositing.invertedMask,
              [](Rig edited, const ObjectRef &object, bool on) {
                  change(edited.meshes[*indexOf(edited, object)],
                         [on](Mesh &mesh) { mesh.compositing.invertedMask = on; });
                  return edited;
              });
    menu->addSeparator();
    for (int i = static_cast<int>(rig.meshes.size()) - 1; i >= 0; --i) {
        const std::string id = rig.meshes[i]->id;
        if (i != own)
            addSwitch(plainCaption(toQString(labelOf(rig, {ObjectRef::MeshKind, id}))),
                      std::ranges::count(compositing.masks, i) > 0,
                      [id](Rig edited, const ObjectRef &object, bool on) {
                          return furiko::setMask(std::move(edited), object.id, id, on);
                      });
    }
}

} // namespace furiko
