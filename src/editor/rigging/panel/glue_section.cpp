#include "furiko/rig/glue_edits.h"
#include "furiko/rig/keyforms.h"
#include "look/text.h"
#include "rigging/rig_sections.h"
#include "session/playback.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/section.h"
#include "widgets/slider_grid.h"

#include "furiko/commands/shape_commands.h"
#include <QCoreApplication>
#include <QGridLayout>
#include <QToolButton>

namespace furiko {

namespace {

class GlueSection : public Section
{
    Q_DECLARE_TR_FUNCTIONS(GlueSection)

public:
    GlueSection(Session &session, Playback &playback)
        : Section(tr("Glue"), QStringLiteral("glue"))
        , m_session(session)
        , m_playback(playback)
    {
        QToolButton *remove = iconButton("remove", tr("Unglue the chosen points, or all"));
        addTool(m_addKeys);
        addTool(remove);
        QGridLayout *grid = formGrid();
        addFormRow(grid, m_other->accessibleName(), m_other);
        const auto addRow = [&](const QString &name, const QString &tip,
                                std::optional<float> PutGlue::*member) {
            auto *row = new SliderRow(grid, name, {0, 1}, tip);
            const auto change = [=, this](float value) {
                PutGlue put = command();
                put.*member = value;
                put.at = m_playback.namedPose();
                return put;
            };
            connect(row, &SliderRow::previewed, this,
                    [=, this](float value) { m_session.preview(change(value)); });
            connect(row, &SliderRow::committed, this, [=, this](float value) {
                if (glue()) // A field also commits as it is hidden.
                    m_session.run(change(value));
            });
            connect(row, &SliderRow::cancelled, &session, &Session::cancelPreview);
            return row;
        };
        m_strength = addRow(tr("Hold"), tr("How firmly the glue holds in this keyform"), &PutGlue::strength);
        m_balance = addRow(
            tr("Give"),
            tr("How much of the way this mesh goes, at the chosen points or at all; the other goes the rest"),
            &PutGlue::balance);
        setBody(grid);

        connect(remove, &QToolButton::clicked, this,
                [this] { m_session.run(DeleteGlue{command().mesh, otherId(), command().vertices}); });
        connect(m_addKeys, &QToolButton::clicked, this, [this] {
            PutGlue put = command();
            put.parameter = m_session.rig().parameters[*m_session.parameter()].id;
            m_session.run(put);
        });
        connect(m_other, &QComboBox::activated, this, [this] { showValues(); });
        connect(&session, &Session::stageChanged, this, [this] { refresh(); });
        connect(&playback, &Playback::framePlayed, this, [this] { showValues(); });
        hide();
    }

private:
    std::optional<int> mesh() const
    {
        return m_session.currentObject() && m_session.currentObject()->kind == ObjectRef::MeshKind
                   ? indexOf(m_session.rig(), *m_session.currentObject())
                   : std::nullopt;
    }
    std::string otherId() const { return m_other->currentData().toString().toStdString(); }
    std::optional<int> glue() const
    {
        const std::optional<int> other =
            m_other->count() > 0 ? indexOf(m_session.rig(), {ObjectRef::MeshKind, otherId()}) : std::nullopt;
        return mesh() && other ? glueBetween(m_session.rig(), *mesh(), *other) : std::nullopt;
    }

    PutGlue command() const
    {
        return {m_session.currentObject()->id, otherId(), m_session.pointsOf(*m_session.currentObject())};
    }

    void refresh()
    {
        const Rig &rig = m_session.rig();
        // With two meshes selected, it is their glue that is meant.
        const QVariant chosen = m_session.objects().size() == 2 ? toQString(m_session.objects().front().id)
                                                                : m_other->currentData();
        m_other->clear();
        for (const Shared<Glue> &own : rig.glues) {
            if (mesh() && std::ranges::count(own->meshes, *mesh()) > 0) {
                const std::string &id = rig.meshes[own->meshes[own->meshes[0] == mesh() ? 1 : 0]]->id;
                m_other->addItem(toQString(labelOf(rig, {ObjectRef::MeshKind, id})), toQString(id));
            }
        }
        m_other->setCurrentIndex(std::max(0, m_other->findData(chosen)));
        m_addKeys->setEnabled(m_session.parameter().has_value());
        setVisible(m_other->count() > 0);
        showValues();
    }

    void showValues()
    {
        if (const std::optional<int> index = glue()) {
            const Glue &own = *m_session.rig().glues[*index];
            m_strength->showValue(
                own.keyed.forms[nearestForm(own.keyed.axes, m_playback.player().pose())].intensity);
            m_balance->showValue(glueBalanceOf(own, *mesh()));
        }
    }

    Session &m_session;
    Playback &m_playback;
    ChoiceBox *m_other = new ChoiceBox(tr("Glued to"));
    QToolButton *m_addKeys = iconButton("key-add", tr("Give the glue keys on the chosen parameter"));
    SliderRow *m_strength = nullptr;
    SliderRow *m_balance = nullptr;
};

} // namespace

QWidget *makeGlueSection(Session &session, Playback &playback)
{
    return new GlueSection(session, playback);
}

} // namespace furiko
