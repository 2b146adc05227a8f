#include "rigging/object_section.h"

#include "furiko/authoring/art_rig.h"
#include "furiko/formats/project/recipe_json.h"
#include "furiko/rig/key_edits.h"
#include "look/text.h"
#include "playback/playback.h"
#include "rigging/workbench.h"
#include "session/refusals.h"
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

ObjectSection::ObjectSection(Session &session, Playback &playback, Workbench &bench)
    : Section(tr("Selection"), QStringLiteral("object"))
    , m_session(session)
    , m_playback(playback)
    , m_bench(bench)
    , m_form(new QWidget)
    , m_hint(hintLabel(tr("Select an object above, or click the model.")))
    , m_deformer(new ChoiceBox(tr("In deformer")))
    , m_part(new ChoiceBox(tr("In part")))
    , m_role(new ChoiceBox(tr("Role")))
    , m_blend(new ChoiceBox(tr("Blend mode")))
    , m_masks(textButton({}))
    , m_oneKeyform(new QCheckBox(tr("Only in this keyform")))
{
    QGridLayout *grid = formGrid();
    const auto addMover = [&](ChoiceBox *box, const char *holder) {
        addFormRow(grid, box->accessibleName(), box);
        connect(box, &QComboBox::activated, this, [=, this](int item) {
            m_bench.editSelected("rig_move", {{holder, box->itemData(item).toString().toStdString()}});
        });
    };
    addMover(m_deformer, "deformer");
    addMover(m_part, "part");

    // In the order of Role.
    m_role->addItems({tr("Other"),     tr("Front hair"), tr("Back hair"),  tr("Iris"),
                      tr("Eye white"), tr("Lash"),       tr("Whole eye"),  tr("Face"),
                      tr("Brow"),      tr("Nose"),       tr("Mouth"),      tr("Ear"),
                      tr("Headwear"),  tr("Neck"),       tr("Upper body"), tr("Skirt or trousers"),
                      tr("Arm"),       tr("Leg"),        tr("Tail"),       tr("Wing"),
                      tr("Background")});
    addFormRow(grid, m_role->accessibleName(), m_role);
    connect(m_role, &QComboBox::activated, this, &ObjectSection::changeRole);

    // In the order of ColorBlend.
    m_blend->addItems({tr("Normal"), tr("Additive"), tr("Multiplicative")});
    for (const QString &mode :
         {tr("Add"), tr("Add (glow)"), tr("Darken"), tr("Multiply"), tr("Colour burn"), tr("Linear burn"),
          tr("Lighten"), tr("Screen"), tr("Colour dodge"), tr("Overlay"), tr("Soft light"), tr("Hard light"),
          tr("Linear light"), tr("Hue"), tr("Colour")})
        m_blend->addItem(tr("%1, for Core 6").arg(mode));
    addFormRow(grid, m_blend->accessibleName(), m_blend);
    connect(m_blend, &QComboBox::activated, this,
            [this](int mode) { m_bench.editSelected("rig_set", {{"blend", colorBlendNames[mode]}}); });

    auto *maskMenu = new QMenu(this);
    connect(maskMenu, &QMenu::aboutToShow, this, [this, maskMenu] { fillMaskMenu(maskMenu); });
    attachMenu(m_masks, maskMenu);
    m_masks->setAutoRaise(false);
    m_masks->setAccessibleName(tr("Masked by"));
    m_masks->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addFormRow(grid, m_masks->accessibleName(), m_masks);

    const auto addSlider = [&](const QString &name, NumberRange range, const char *argument) {
        auto *row = new SliderRow(grid, name, range);
        connect(row, &SliderRow::previewed, this, [=, this](float value) {
            m_bench.previewSelected("keyform_set", keyformArguments(argument, value));
        });
        connect(row, &SliderRow::committed, this, [=, this](float value) {
            m_bench.editSelected("keyform_set", keyformArguments(argument, value));
        });
        connect(row, &SliderRow::cancelled, &session, &Session::cancelPreview);
        return row;
    };
    m_order = addSlider(tr("Draw order"), {0, highestDrawOrder, 1, true}, "order");
    m_opacity = addSlider(tr("Opacity"), {0, 1}, "opacity");
    grid->addWidget(m_oneKeyform, grid->rowCount(), 1, 1, 2);
    m_oneKeyform->setToolTip(
        plainTip(tr("Otherwise the draw order and the opacity are set in all keyforms")));

    m_form->setLayout(grid);
    setBody(columnOf({m_hint, m_form}));
    connect(&bench, &Workbench::changed, this, &ObjectSection::refresh);
    connect(&playback, &Playback::framePlayed, this, &ObjectSection::showKeyform);
}

Json ObjectSection::keyformArguments(const char *argument, float value) const
{
    Json arguments{{argument, toJson(value)}};
    if (m_oneKeyform->isChecked())
        arguments["at"] = m_bench.poseJson(m_playback.player().pose());
    return arguments;
}

void ObjectSection::showEvent(QShowEvent *event)
{
    Section::showEvent(event);
    refresh();
}

void ObjectSection::refresh()
{
    const ObjectRef *object = m_bench.current();
    m_hint->setVisible(!object);
    m_form->setVisible(object);
    showKeyform();
    if (!object || !isVisible() || m_session.isPreviewing())
        return;

    const Rig &rig = m_bench.rig();
    const bool isMesh = object->kind == ObjectRef::MeshKind;
    listHolders(m_deformer, rig.deformers, parentDeformerOf(rig, *object));
    m_deformer->setEnabled(object->kind != ObjectRef::PartKind);
    listHolders(m_part, rig.parts, partOf(rig, *object));

    const std::vector<SourceLayer> &layers = m_session.document().recipes->layers;
    const auto layer = isMesh ? std::ranges::find(layers, object->id, &SourceLayer::mesh) : layers.end();
    m_role->setEnabled(layer != layers.end());
    m_role->setCurrentIndex(layer == layers.end() ? -1 : static_cast<int>(layer->role));

    QStringList masks;
    for (const int mask : isMesh ? rig.meshes[*indexOf(rig, *object)]->compositing.masks : std::vector<int>())
        masks << toQString(labelOf(rig, {ObjectRef::MeshKind, rig.meshes[mask]->id}));
    m_blend->setEnabled(isMesh);
    m_blend->setCurrentIndex(isMesh ? static_cast<int>(rig.meshes[*indexOf(rig, *object)]->compositing.color)
                                    : -1);
    m_masks->setEnabled(isMesh);
    m_masks->setText(masks.isEmpty() ? tr("None") : plainCaption(masks.join(u", ")));
    m_order->setEnabled(isMesh);
    m_opacity->setEnabled(object->kind != ObjectRef::PartKind);
    m_oneKeyform->setEnabled(!axesOf(rig, *object).empty());
}

void ObjectSection::showKeyform()
{
    const ObjectRef *object = m_bench.current();
    if (!object || !isVisible())
        return;
    const std::span<const float> pose = m_playback.player().pose();
    m_order->showValue(orderAt(m_bench.rig(), *object, pose));
    m_opacity->showValue(opacityAt(m_bench.rig(), *object, pose));
}

void ObjectSection::changeRole(int role)
{
    const auto rebuild = [this, arguments =
                                    Json{{"objects", toJson(m_bench.objects())}, {"role", roleNames[role]}}] {
        m_session.run(
            "art_role", arguments, {},
            showsError(m_session, window(), tr("The rig cannot be built. The model is as it was.")));
    };
    refresh(); // The box shows the new role only once the layer has it.
    if (!rebuildLosesWork(m_session.committed()))
        return rebuild();
    ask(window(), tr("Build the automatic rig anew?"),
        tr("A change of role does that. Swings and skeletons are kept. Deformers and keyforms that were "
           "edited by hand are not, and simulations must be baked again. It can be undone."),
        {{tr("Rebuild"), QMessageBox::AcceptRole, rebuild}});
}

void ObjectSection::fillMaskMenu(QMenu *menu)
{
    const Rig &rig = m_bench.rig();
    const int own = *indexOf(rig, *m_bench.current());
    const Compositing &compositing = rig.meshes[own]->compositing;
    const auto addSwitch = [&](const QString &text, bool checked, const char *argument, const Json &others) {
        QAction *action = menu->addAction(text, this, [=, this](bool on) {
            Json arguments = others;
            arguments[argument] = on;
            m_bench.editSelected("rig_mask", arguments);
        });
        action->setCheckable(true);
        action->setChecked(checked);
    };
    menu->clear();
    addSwitch(tr("Show Outside the Mask"), compositing.invertedMask, "inverted", Json::object());
    menu->addSeparator();
    for (int i = static_cast<int>(rig.meshes.size()) - 1; i >= 0; --i) {
        const std::string id = rig.meshes[i]->id;
        if (i != own)
            addSwitch(plainCaption(toQString(labelOf(rig, {ObjectRef::MeshKind, id}))),
                      std::ranges::count(compositing.masks, i) > 0, "on", {{"mask", id}});
    }
}

} // namespace furiko
