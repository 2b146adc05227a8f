#include "rigging/panel/object_section.h"

#include "furiko/rig/deformer_edits.h"
#include "furiko/rig/key_edits.h"
#include "furiko/rig/keyform_edits.h"
#include "look/text.h"
#include "rigging/menus/role_menu.h"
#include "session/playback.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/slider_grid.h"

#include "furiko/commands/rig_commands.h"
#include <QCheckBox>
#include <QColorDialog>
#include <QMenu>
#include <QToolButton>

namespace furiko {

namespace {

const Warp *currentWarp(const Session &session)
{
    const ObjectRef *object = session.currentObject();
    return object && object->kind == ObjectRef::DeformerKind
               ? std::get_if<Warp>(&session.rig().deformers[*indexOf(session.rig(), *object)]->kind)
               : nullptr;
}

/// Of the current object: 0 is the multiply colour, and 1 the screen colour.
QColor colorOf(const Session &session, const Playback &playback, int which)
{
    const Look look = lookAt(session.rig(), *session.currentObject(), playback.player().pose());
    const auto [red, green, blue] = which == 0 ? look.multiply : look.screen;
    return QColor::fromRgbF(std::clamp(red, 0.0f, 1.0f), std::clamp(green, 0.0f, 1.0f),
                            std::clamp(blue, 0.0f, 1.0f));
}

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

template <typename Value>
SetKeyform ObjectSection::keyformChange(std::optional<Value> SetKeyform::*member, Value value) const
{
    SetKeyform set{.at = m_allKeyforms->isChecked() ? std::nullopt : std::optional(m_playback.namedPose())};
    set.*member = value;
    return set;
}

ObjectSection::ObjectSection(Session &session, Playback &playback)
    : Section(tr("Selection"), QStringLiteral("object"))
    , m_session(session)
    , m_playback(playback)
    , m_form(new QWidget)
    , m_hint(hintLabel(tr("Select an object in the tree, or click the model.")))
    , m_deformer(new ChoiceBox(tr("In deformer")))
    , m_part(new ChoiceBox(tr("In part")))
    , m_role(textButton({}))
    , m_blend(new ChoiceBox(tr("Blend mode")))
    , m_masks(textButton({}))
    , m_bezier(new ChoiceBox(tr("Bézier grid")))
    , m_allKeyforms(new QCheckBox(tr("Set in all keyforms")))
{
    QGridLayout *grid = formGrid();
    const auto addMover = [&](ChoiceBox *box, std::optional<std::string> MoveObjects::*holder) {
        addFormRow(grid, box->accessibleName(), box);
        connect(box, &QComboBox::activated, this, [=, this](int item) {
            MoveObjects move;
            move.*holder = box->itemData(item).toString().toStdString();
            m_session.editSelected(move);
        });
    };
    addMover(m_deformer, &MoveObjects::deformer);
    addMover(m_part, &MoveObjects::part);

    const auto addMenuRow = [&](QToolButton *button, const QString &name, auto fill) {
        auto *menu = new QMenu(this);
        connect(menu, &QMenu::aboutToShow, this, [=] { fill(menu); });
        attachMenu(button, menu);
        button->setAutoRaise(false);
        button->setAccessibleName(name);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        addFormRow(grid, name, button);
    };
    addMenuRow(m_role, tr("Role"), [this](QMenu *menu) { fillRoleMenu(menu, m_session); });
    addWarpRows(grid);
    addRotationRows(grid);

    // In the order of ColorBlend.
    m_blend->addItems({tr("Normal"), tr("Additive"), tr("Multiplicative")});
    for (const QString &mode :
         {tr("Add"), tr("Add (glow)"), tr("Darken"), tr("Multiply"), tr("Colour burn"), tr("Linear burn"),
          tr("Lighten"), tr("Screen"), tr("Colour dodge"), tr("Overlay"), tr("Soft light"), tr("Hard light"),
          tr("Linear light"), tr("Hue"), tr("Colour")})
        m_blend->addItem(tr("%1, for Core 6").arg(mode));
    addFormRow(grid, m_blend->accessibleName(), m_blend);
    connect(m_blend, &QComboBox::activated, this,
            [this](int mode) { m_session.editSelected(SetObjects{.blend = static_cast<ColorBlend>(mode)}); });

    addMenuRow(m_masks, tr("Masked by"), [this](QMenu *menu) { fillMaskMenu(menu); });

    const auto addSlider = [&](const QString &name, NumberRange range,
                               std::optional<float> SetKeyform::*member) {
        auto *row = new SliderRow(grid, name, range);
        connect(row, &SliderRow::previewed, this,
                [=, this](float value) { m_session.previewSelected(keyformChange(member, value)); });
        connect(row, &SliderRow::committed, this,
                [=, this](float value) { m_session.editSelected(keyformChange(member, value)); });
        connect(row, &SliderRow::cancelled, &session, &Session::cancelPreview);
        return row;
    };
    m_order = addSlider(tr("Draw order"), {0, highestDrawOrder, 1, true}, &SetKeyform::order);
    m_opacity = addSlider(tr("Opacity"), {0, 1}, &SetKeyform::opacity);
    addColorButtons(grid);
    grid->addWidget(m_allKeyforms, grid->rowCount(), 1, 1, 2);
    m_allKeyforms->setToolTip(plainTip(tr("Otherwise the draw order, the opacity and the colours are set in "
                                          "the keyform nearest to the sliders")));

    m_form->setLayout(grid);
    setBody(columnOf({m_hint, m_form}));
    connect(&session, &Session::stageChanged, this, &ObjectSection::refresh);
    connect(&playback, &Playback::framePlayed, this, &ObjectSection::showKeyform);
}

void ObjectSection::addWarpRows(QGridLayout *grid)
{
    m_divisions = {new NumberField(tr("Columns"), 4, {1, mostWarpCells, 1, true}),
                   new NumberField(tr("Rows"), 4, {1, mostWarpCells, 1, true})};
    for (int i = 0; i < 2; ++i) {
        connect(m_divisions[i], &NumberField::committed, this, [this, i](float cells) {
            if (const Warp *warp = currentWarp(m_session))
                m_session.editSelected(DivideWarps{
                    {}, i == 0 ? qRound(cells) : warp->columns, i == 1 ? qRound(cells) : warp->rows});
        });
    }
    auto *fields = new QWidget;
    fields->setLayout(rowOf({m_divisions[0], plainLabel(QStringLiteral("×")), m_divisions[1], nullptr}));
    addFormRow(grid, tr("Divisions"), fields);

    m_bezier->addItem(tr("Off"));
    for (int cells = 1; cells <= 4; ++cells)
        m_bezier->addItem(QStringLiteral("%1 × %1").arg(cells));
    connect(m_bezier, &QComboBox::activated, this, [this](int cells) {
        m_session.choosePoints({});
        m_session.setToolSetting(&ToolSettings::bezierCells, cells);
    });
    addFormRow(grid, m_bezier->accessibleName(), m_bezier);
}

std::optional<Placement> ObjectSection::placement() const
{
    const ObjectRef *object = m_session.currentObject();
    return object ? placementOf(m_playback.player().poser(), *object, m_playback.player().pose())
                  : std::nullopt;
}

/// Riggers count the scale in percent, and the position in pixels of the canvas.
void ObjectSection::addRotationRows(QGridLayout *grid)
{
    m_placement = {new NumberField(tr("Angle"), 6, {.step = 1}),
                   new NumberField(tr("Scale"), 6, {0.1f, 100'000, 1}),
                   new NumberField(tr("X"), 6, {.step = 1}), new NumberField(tr("Y"), 6, {.step = 1})};
    for (int i = 0; i < std::ssize(m_placement); ++i) {
        connect(m_placement[i], &NumberField::committed, this, [this, i](float value) {
            const std::optional<Placement> now = placement();
            if (!now)
                return;
            const Canvas &canvas = m_session.rig().canvas;
            const Vec2 typed = (Vec2{value, value} - canvas.origin) / canvas.pixelsPerUnit;
            PlaceRotation command{*m_session.currentObject(), m_playback.namedPose()};
            if (i < 2)
                (i == 0 ? command.angle : command.scale) = i == 0 ? value : value / 100;
            else
                command.position = i == 2 ? Vec2{typed.x, now->position.y} : Vec2{now->position.x, typed.y};
            m_session.run(command);
        });
    }
    const auto addRow = [&](const QString &name, QBoxLayout *row) {
        auto *fields = new QWidget;
        fields->setLayout(row);
        addFormRow(grid, name, fields);
    };
    addRow(tr("Angle"), rowOf({m_placement[0], plainLabel(QStringLiteral("°")), nullptr}));
    addRow(tr("Scale"), rowOf({m_placement[1], plainLabel(QStringLiteral("%")), nullptr}));
    addRow(tr("Position"), rowOf({m_placement[2], m_placement[3], nullptr}));
}

void ObjectSection::addColorButtons(QGridLayout *grid)
{
    m_colors = {textButton(tr("Multiply")), textButton(tr("Screen"))};
    for (int i = 0; i < 2; ++i) {
        connect(m_colors[i], &QToolButton::clicked, this, [this, i] {
            const auto setTo = [this, i](const QColor &color) {
                return keyformChange(i == 0 ? &SetKeyform::multiply : &SetKeyform::screen,
                                     Rgb{color.redF(), color.greenF(), color.blueF()});
            };
            auto *dialog = new QColorDialog(colorOf(m_session, m_playback, i), window());
            connect(dialog, &QColorDialog::currentColorChanged, this,
                    [=, this](const QColor &color) { m_session.previewSelected(setTo(color)); });
            connect(dialog, &QDialog::rejected, &m_session, &Session::cancelPreview);
            openDialog(dialog, [=, this] { m_session.editSelected(setTo(dialog->currentColor())); });
        });
    }
    auto *buttons = new QWidget;
    buttons->setLayout(rowOf({m_colors[0], m_colors[1], nullptr}));
    addFormRow(grid, tr("Colours"), buttons);
}

void ObjectSection::showRow(QWidget *control, bool isShown)
{
    auto *grid = static_cast<QGridLayout *>(m_form->layout());
    int row = 0, unused = 0;
    grid->getItemPosition(grid->indexOf(control), &row, &unused, &unused, &unused);
    grid->itemAtPosition(row, 0)->widget()->setVisible(isShown);
    control->setVisible(isShown);
}

void ObjectSection::showEvent(QShowEvent *event)
{
    Section::showEvent(event);
    refresh();
}

void ObjectSection::refresh()
{
    const ObjectRef *object = m_session.currentObject();
    m_hint->setVisible(!object);
    m_form->setVisible(object);
    showKeyform();
    if (!object || !isVisible() || m_session.isPreviewing())
        return;

    const Rig &rig = m_session.rig();
    const bool isMesh = object->kind == ObjectRef::MeshKind;
    listHolders(m_deformer, rig.deformers, parentDeformerOf(rig, *object));
    m_deformer->setEnabled(object->kind != ObjectRef::PartKind);
    listHolders(m_part, rig.parts, partOf(rig, *object));

    const std::vector<SourceLayer> &layers = m_session.document().generators->layers;
    const auto layer = isMesh ? std::ranges::find(layers, object->id, &SourceLayer::mesh) : layers.end();
    showRow(m_role, layer != layers.end());
    m_role->setText(layer == layers.end() ? QString() : roleLabel(layer->role));
    const Warp *warp = currentWarp(m_session);
    for (QWidget *control : {m_divisions[0]->parentWidget(), static_cast<QWidget *>(m_bezier)})
        showRow(control, warp);
    for (const NumberField *field : m_placement)
        showRow(field->parentWidget(), object->kind == ObjectRef::DeformerKind && !warp);
    if (warp) {
        m_divisions[0]->setValue(static_cast<float>(warp->columns));
        m_divisions[1]->setValue(static_cast<float>(warp->rows));
    }

    QStringList masks;
    for (const int mask : isMesh ? rig.meshes[*indexOf(rig, *object)]->compositing.masks : std::vector<int>())
        masks << toQString(labelOf(rig, {ObjectRef::MeshKind, rig.meshes[mask]->id}));
    showRow(m_blend, isMesh);
    m_blend->setCurrentIndex(isMesh ? static_cast<int>(rig.meshes[*indexOf(rig, *object)]->compositing.color)
                                    : -1);
    showRow(m_masks, isMesh);
    m_masks->setText(masks.isEmpty() ? tr("None") : plainCaption(masks.join(u", ")));
    m_order->setVisible(isMesh);
    showRow(m_colors[0]->parentWidget(), object->kind != ObjectRef::PartKind);
    m_allKeyforms->setVisible(!axesOf(rig, *object).empty());
}

void ObjectSection::showKeyform()
{
    const ObjectRef *object = m_session.currentObject();
    if (!object || !isVisible())
        return;
    const std::span<const float> pose = m_playback.player().pose();
    m_order->showValue(orderAt(m_session.rig(), *object, pose));
    m_opacity->showValue(opacityAt(m_session.rig(), *object, pose));
    if (const std::optional<Placement> now = placement()) {
        const Vec2 pixel =
            m_session.rig().canvas.origin + now->position * m_session.rig().canvas.pixelsPerUnit;
        for (int i = 0; const float value : {now->angle, 100 * now->scale, pixel.x, pixel.y})
            m_placement[i++]->setValue(rounded(value, 1));
    }
    for (int i = 0; i < 2; ++i) {
        if (const QColor color = colorOf(m_session, m_playback, i);
            std::exchange(m_shownColors[i], color) != color) {
            QPixmap swatch(12, 12);
            swatch.fill(color);
            m_colors[i]->setIcon(swatch);
            m_colors[i]->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
}

void ObjectSection::fillMaskMenu(QMenu *menu)
{
    const Rig &rig = m_session.rig();
    const int own = *indexOf(rig, *m_session.currentObject());
    const Compositing &compositing = rig.meshes[own]->compositing;
    // Without a mask, the switch is for showing the mesh outside its masks.
    const auto addSwitch = [&](const QString &text, bool checked, const std::optional<std::string> &mask) {
        QAction *action = menu->addAction(text, this, [=, this](bool on) {
            m_session.editSelected(mask ? MaskMeshes{{}, mask, on} : MaskMeshes{.inverted = on});
        });
        action->setCheckable(true);
        action->setChecked(checked);
    };
    menu->clear();
    addSwitch(tr("Show Outside the Mask"), compositing.invertedMask, {});
    menu->addSeparator();
    for (int i = static_cast<int>(rig.meshes.size()) - 1; i >= 0; --i) {
        const std::string id = rig.meshes[i]->id;
        if (i != own)
            addSwitch(plainCaption(toQString(labelOf(rig, {ObjectRef::MeshKind, id}))),
                      std::ranges::count(compositing.masks, i) > 0, id);
    }
}

} // namespace furiko
