// The sections on what pieces meet: colliders and the wind.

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

class CollidersSection : public SetupSection<Collider, PutCollider>
{
    Q_DECLARE_TR_FUNCTIONS(CollidersSection)

public:
    CollidersSection(Session &session, Simulator &simulator)
        : SetupSection(session, simulator, tr("Colliders"), QStringLiteral("colliders"), true,
                       [&session] { return session.currentCollider(); })
    {
        auto *shapes = new QMenu(this);
        shapes->addAction(tr("&Circle"), this, [this] { add(false); });
        shapes->addAction(tr("Ca&psule"), this, [this] { add(true); });
        QToolButton *addButton = textButton(tr("Add"), "add");
        addButton->setAccessibleName(tr("Add a collider"));
        addButton->setToolTip(tr("Add a collider, on the selected mesh or deformer if there is one"));
        attachMenu(addButton, shapes);
        connect(m_remove, &QToolButton::clicked, this,
                [this] { m_session.run(DeleteCollider{m_session.currentCollider()->id}); });
        addTool(addButton);
        addTool(m_remove);

        connect(m_list, &SetupList::picked, &session, &Session::selectCollider);
        connect(m_list, &SetupList::edited, this, [this](const SetupList::Entry &entry) {
            commit([&](Collider &collider) {
                collider.name = entry.name;
                if (entry.isOn == (collider.mode == Collider::Off))
                    collider.mode = entry.isOn ? Collider::Solid : Collider::Off;
            });
        });
        m_form->setLayout(makeForm());
        setBody(columnOf({m_list, m_form}));
    }

protected:
    void refresh() override
    {
        const Simulator &simulator = m_simulator;
        std::vector<SetupList::Entry> entries;
        for (const Collider &collider : simulator.setup().colliders)
            entries.push_back({collider.id, collider.name, collider.mode != Collider::Off});
        m_list->showEntries(entries, m_session.currentCollider() ? m_session.currentCollider()->id : "");
        m_form->setVisible(m_session.currentCollider());
        m_remove->setEnabled(m_session.currentCollider());
    }

private:
    void add(bool isCapsule)
    {
        const auto anchor =
            m_session.currentObject() ? std::optional(*m_session.currentObject()) : std::nullopt;
        m_session.run(PutCollider{{}, {&Collider::anchor, anchor}, isCapsule}, [this](const Collider &added) {
            m_session.selectCollider(added.id);
            m_session.setMode(Mode::Simulate);
        });
    }

    QGridLayout *makeForm()
    {
        QGridLayout *grid = formGrid();
        auto *mode = new ChoiceBox(tr("Acts as"));
        mode->addItems({tr("Solid"), tr("Sensor: it only reports"), tr("Off")});
        addFormRow(grid, mode->accessibleName(), mode);
        connect(mode, &QComboBox::activated, this, [this](int item) {
            commit([&](Collider &collider) { collider.mode = static_cast<Collider::Mode>(item); });
        });

        auto *anchor = new ChoiceBox(tr("Moves with"));
        addFormRow(grid, anchor->accessibleName(), anchor);
        connect(anchor, &QComboBox::activated, this,
                [this](int item) { commit([&](Collider &collider) { collider.anchor = m_anchors[item]; }); });

        auto *pieces = new QMenu(this);
        connect(pieces, &QMenu::aboutToShow, this, [=, this] { listPieces(pieces); });
        QToolButton *meets = textButton(QString());
        meets->setAccessibleName(tr("Acts on"));
        meets->setAutoRaise(false);
        meets->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        attachMenu(meets, pieces);
        addFormRow(grid, meets->accessibleName(), meets);

        addSlider(grid, tr("Radius"), {0.001f, 0.5f, 0.005f}, &Collider::radius);
        addSlider(grid, tr("Friction"), rangeOf(colliderFields, &Collider::friction), &Collider::friction);

        watch([=, this](const Collider &collider) {
            const std::vector<Piece> &all = m_simulator.setup().pieces;
            mode->setCurrentIndex(collider.mode);
            meets->setText(tr("%1 of %n piece(s)", nullptr, static_cast<int>(all.size()))
                               .arg(std::ranges::count_if(
                                   all, [&](const Piece &piece) { return meet(piece, collider); })));
            meets->setEnabled(!all.empty());
            if (!m_session.isPreviewing())
                listAnchors(anchor, collider);
        });
        return grid;
    }

    void listAnchors(ChoiceBox *box, const Collider &collider)
    {
        const Rig &rig = m_session.rig();
        m_anchors = {std::nullopt};
        QStringList names{tr("Nothing")};
        const auto list = [&](ObjectRef::Kind kind, const auto &objects) {
            for (const auto &object : objects) {
                m_anchors.push_back(ObjectRef{kind, object->id});
                names << toQString(object->name.empty() ? object->id : object->name);
            }
        };
        list(ObjectRef::DeformerKind, rig.deformers);
        list(ObjectRef::MeshKind, rig.meshes);
        box->clear();
        box->addItems(names);
        box->setCurrentIndex(
            static_cast<int>(std::ranges::find(m_anchors, collider.anchor) - m_anchors.begin()));
    }

    void listPieces(QMenu *menu)
    {
        menu->clear();
        const Collider &shown = *m_session.currentCollider();
        for (const Piece &listed : m_simulator.setup().pieces) {
            QAction *action =
                menu->addAction(plainCaption(toQString(listed.name)), this,
                                [this, piece = listed.id, collider = shown.id](bool meets) {
                                    m_session.run(PutCollider{.id = collider, .actsOn = {{piece, meets}}});
                                });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(listed.ignored, shown.id)
                                   + std::ranges::count(shown.ignored, listed.id)
                               == 0);
        }
    }

    SetupList *m_list = new SetupList(tr("Colliders"));
    QWidget *m_form = new QWidget;
    QToolButton *m_remove = iconButton("remove", tr("Delete the collider"));
    std::vector<std::optional<ObjectRef>> m_anchors;
};

class WindSection : public SetupSection<Wind, SetWind>
{
    Q_DECLARE_TR_FUNCTIONS(WindSection)

public:
    WindSection(Session &session, Simulator &simulator)
        : SetupSection(session, simulator, tr("Wind"), QStringLiteral("wind"), true, [&session, &simulator] {
            return session.document().loadedModel() ? &simulator.setup().wind : nullptr;
        })
    {
        QGridLayout *grid = formGrid();
        const auto add = [&](float Wind::*value, const QString &name, const QString &tip) {
            return addSlider(grid, name, rangeOf(windFields, value), value, tip);
        };
        add(&Wind::speed, tr("Speed"),
            tr("Metres a second. Wind is for judging a material: runtimes have none, so it is not baked"));
        const std::array details{
            add(&Wind::direction, tr("Direction"), tr("Degrees, clockwise from blowing to the right")),
            add(&Wind::gusts, tr("Gusts"), tr("How much the speed varies")),
            add(&Wind::size, tr("Gust size"), tr("Metres across the largest gusts")),
            add(&Wind::rate, tr("Gust rate"), tr("How many come in a second")),
            addSlider(grid, tr("Layers"), {1, Wind::mostOctaves, 1, true}, &Wind::octaves,
                      tr("How many layers of ever smaller gusts there are")),
            add(&Wind::lacunarity, tr("Layer shrink"), tr("How much smaller each layer is")),
            add(&Wind::persistence, tr("Layer strength"),
                tr("How strong each layer is, against the one before")),
            addSlider(grid, tr("Seed"), {0, 999, 1, true}, &Wind::seed,
                      tr("The same seed gives the same gusts"))};
        watch([=, this](const Wind &wind) {
            for (SliderRow *row : m_session.isPreviewing() ? std::span<SliderRow *const>() : details)
                row->setVisible(wind.speed > 0);
        });
        setBody(grid);
    }
};

} // namespace

Section *makeCollidersSection(Session &session, Simulator &simulator)
{
    return new CollidersSection(session, simulator);
}

Section *makeWindSection(Session &session, Simulator &simulator)
{
    return new WindSection(session, simulator);
}

} // namespace furiko
