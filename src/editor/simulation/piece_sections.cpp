// The sections on the selected piece.

#include "furiko/authoring/pieces.h"
#include "look/text.h"
#include "session/session.h"
#include "simulation/setup_list.h"
#include "simulation/setup_section.h"
#include "simulation/simulation_panel.h"
#include "widgets/controls.h"

#include "furiko/commands/generator_commands.h"
#include <QCoreApplication>
#include <QMenu>
#include <QToolButton>

namespace furiko {

namespace {

class PieceSection : public SetupSection<Piece, PutPiece>
{
public:
    PieceSection(Session &session, Simulator &simulator, const QString &title, const QString &key)
        : SetupSection(session, simulator, title, key, true, [&session] { return session.currentPiece(); })
    {}

protected:
    /// For a section that is of no use without a piece.
    void hideWithoutPiece()
    {
        hide();
        connect(&m_simulator, &Simulator::changed, this, [this] { setVisible(m_session.currentPiece()); });
    }
};

class PiecesSection : public PieceSection
{
    Q_DECLARE_TR_FUNCTIONS(PiecesSection)

public:
    PiecesSection(Session &session, Simulator &simulator)
        : PieceSection(session, simulator, tr("Pieces"), QStringLiteral("pieces"))
    {
        m_add->setAccessibleName(tr("Simulate the selection"));
        m_add->setToolTip(tr("Simulate the selected meshes as one piece"));
        connect(m_add, &QToolButton::clicked, this, [this] { addPiece(); });
        connect(m_remove, &QToolButton::clicked, this,
                [this] { m_session.run(DeletePiece{m_session.currentPiece()->id}); });
        connect(m_list, &SetupList::picked, &session, &Session::selectPiece);
        connect(m_list, &SetupList::edited, this, [this](const SetupList::Entry &entry) {
            commit([&](Piece &piece) {
                std::tie(piece.name, piece.enabled) = std::tie(entry.name, entry.isOn);
            });
        });
        addTool(m_add);
        addTool(m_remove);
        setBody(columnOf({m_list, m_hint}));
    }

protected:
    void refresh() override
    {
        const Simulator &simulator = m_simulator;
        std::vector<SetupList::Entry> entries;
        for (const Piece &piece : simulator.setup().pieces)
            entries.push_back({piece.id, piece.name, piece.enabled});
        m_list->showEntries(entries, m_session.currentPiece() ? m_session.currentPiece()->id : "");
        m_hint->setVisible(entries.empty());
        m_remove->setEnabled(m_session.currentPiece());
        m_add->setEnabled(std::ranges::any_of(m_session.selectedMeshes(), [this](const std::string &mesh) {
            return !pieceOf(m_session.document(), mesh);
        }));
    }

private:
    void addPiece()
    {
        m_session.run(PutPiece{.values = {&Piece::meshes, m_session.selectedMeshes()}},
                      [this](const std::string &id) {
                          m_session.selectPiece(id);
                          m_session.setMode(Mode::Simulate);
                      });
    }

    SetupList *m_list = new SetupList(tr("Pieces"));
    QLabel *m_hint = hintLabel(tr("Click a mesh of hair, cloth or jelly on the model, and press Add."));
    QToolButton *m_add = textButton(tr("Add"), "add");
    QToolButton *m_remove = iconButton("remove", tr("Delete the piece and its bake"));
};

class MaterialSection : public PieceSection
{
    Q_DECLARE_TR_FUNCTIONS(MaterialSection)

public:
    MaterialSection(Session &session, Simulator &simulator)
        : PieceSection(session, simulator, tr("Material"), QStringLiteral("material"))
    {
        auto *choice = new ChoiceBox(tr("Material"));
        // In the order of `materials`.
        choice->addItems({tr("Fine hair"), tr("Hair"), tr("Thick hair"), tr("Silk"), tr("Cotton"),
                          tr("Denim"), tr("Leather"), tr("Jelly")});
        choice->setPlaceholderText(tr("Custom"));
        choice->setMinimumWidth(fieldWidth(16));
        connect(choice, &QComboBox::activated, this, [this](int item) {
            commit([&](Piece &piece) { piece.material = materials[item].material; });
        });
        addTool(choice);

        QGridLayout *grid = formGrid();
        const auto add = [&](float Material::*value, const QString &name, const QString &tip) {
            return addSlider(
                grid, name, rangeOf(materialFields, value),
                [value](auto &piece) -> auto & { return piece.material.*value; }, tip);
        };
        SliderRow *stretch = add(&Material::stretch, tr("Stretch"), tr("Stiffness from the root to the tip"));
        add(&Material::shear, tr("Shear"), tr("Stiffness against being skewed"));
        SliderRow *bend = add(&Material::bend, tr("Bend"), tr("Stiffness against curling"));
        add(&Material::area, tr("Area"), tr("Stiffness against being squashed"));
        add(&Material::memory, tr("Memory"), tr("How quickly it springs back to its drawn shape"));
        add(&Material::damping, tr("Damping"), tr("Calms motion within the piece"));
        add(&Material::drag, tr("Air drag"), tr("Slows it as a whole, and lets the wind carry it"));
        add(&Material::gravity, tr("Gravity"),
            tr("More makes it swing quicker, and hang straighter when tilted"));
        setBody(grid);

        watch([=](const Piece &piece) {
            const auto known = std::ranges::find(materials, piece.material, &NamedMaterial::material);
            choice->setCurrentIndex(known == materials.end() ? -1
                                                             : static_cast<int>(known - materials.begin()));
            for (SliderRow *row : {stretch, bend})
                row->setEnabled(piece.material.kind == Material::Springs);
        });
        hideWithoutPiece();
    }
};

class PinsSection : public PieceSection
{
    Q_DECLARE_TR_FUNCTIONS(PinsSection)

public:
    PinsSection(Session &session, Simulator &simulator)
        : PieceSection(session, simulator, tr("Pins"), QStringLiteral("pins"))
    {
        QGridLayout *grid = formGrid();
        auto *root = new ChoiceBox(tr("Held at"));
        root->addItems({tr("Top"), tr("Bottom"), tr("Left"), tr("Right")});
        addFormRow(grid, root->accessibleName(), root);
        connect(root, &QComboBox::activated, this,
                [this](int item) { commit([&](Piece &piece) { piece.root = static_cast<Side>(item); }); });
        addSlider(grid, tr("Held share"), rangeOf(pieceFields, &Piece::hold), &Piece::hold,
                  tr("How much of its length follows the rig outright"));
        addBrush(grid);
        setBody(grid);

        QToolButton *clear = iconButton("reset", tr("Clear what was painted"));
        connect(clear, &QToolButton::clicked, this,
                [this] { commit([](Piece &piece) { piece.pins = piece.stiffness = {}; }); });
        addTool(clear);
        watch([=](const Piece &piece) {
            root->setCurrentIndex(static_cast<int>(piece.root));
            clear->setEnabled(!piece.pins.empty() || !piece.stiffness.empty());
        });
        hideWithoutPiece();
    }

private:
    void addBrush(QGridLayout *grid)
    {
        using Brush = Simulator::Brush;
        Simulator *simulator = &m_simulator;
        const auto set = [simulator](auto field, auto value) {
            Brush brush = simulator->brush();
            brush.*field = value;
            simulator->setBrush(brush);
        };
        auto *target = new ChoiceBox(tr("Brush"));
        target->addItems({tr("None"), tr("Paint pins"), tr("Paint stiffness")});
        addFormRow(grid, target->accessibleName(), target);
        connect(target, &QComboBox::activated, this, [=, this](int item) {
            set(&Brush::target, static_cast<Brush::Target>(item));
            m_session.setMode(Mode::Simulate);
        });
        watch([=](const Piece &) { target->setCurrentIndex(simulator->brush().target); });

        const auto addRow = [&](const QString &name, NumberRange range, float Brush::*field) {
            auto *row = new SliderRow(grid, name, range);
            for (const auto signal : {&SliderRow::previewed, &SliderRow::committed})
                connect(row, signal, this, [=](float value) { set(field, value); });
            watch([=](const Piece &) {
                row->showValue(simulator->brush().*field);
                row->setVisible(simulator->brush().target != Brush::Nothing);
            });
        };
        addRow(tr("Strength"), {0, 1}, &Brush::value);
        addRow(tr("Brush size"), {5, 150, 1, true}, &Brush::radius);
    }
};

} // namespace

Section *makePiecesSection(Session &session, Simulator &simulator)
{
    return new PiecesSection(session, simulator);
}

Section *makeMaterialSection(Session &session, Simulator &simulator)
{
    return new MaterialSection(session, simulator);
}

Section *makePinsSection(Session &session, Simulator &simulator)
{
    return new PinsSection(session, simulator);
}

} // namespace furiko
