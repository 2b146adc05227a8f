#include "furiko/rig/glue_edits.h"
#include "furiko/rig/keyforms.h"
#include "look/text.h"
#include "playback/playback.h"
#include "rigging/rig_sections.h"
#include "rigging/workbench.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/section.h"
#include "widgets/slider_grid.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QToolButton>

namespace furiko {

namespace {

class GlueSection : public Section
{
    Q_DECLARE_TR_FUNCTIONS(GlueSection)

public:
    GlueSection(Session &session, Playback &playback, Workbench &bench)
        : Section(tr("Glue"), QStringLiteral("glue"))
        , m_session(session)
        , m_playback(playback)
        , m_bench(bench)
    {
        QToolButton *remove = iconButton("remove", tr("Unglue the chosen points, or all"));
        addTool(m_addKeys);
        addTool(remove);
        QGridLayout *grid = formGrid();
        addFormRow(grid, m_other->accessibleName(), m_other);
        const auto addRow = [&](const QString &name, const QString &tip, const char *key) {
            auto *row = new SliderRow(grid, name, {0, 1}, tip);
            const auto change = [=, this](float value) {
                return arguments(
                    {{key, toJson(value)}, {"at", m_bench.poseJson(m_playback.player().pose())}});
            };
            connect(row, &SliderRow::previewed, this,
                    [=, this](float value) { m_session.preview("glue_put", change(value)); });
            connect(row, &SliderRow::committed, this, [=, this](float value) {
                if (glue()) // A field also commits as it is hidden.
                    m_session.run("glue_put", change(value));
            });
            connect(row, &SliderRow::cancelled, &session, &Session::cancelPreview);
            return row;
        };
        m_strength = addRow(tr("Hold"), tr("How firmly the glue holds in this keyform"), "strength");
        m_balance = addRow(
            tr("Give"),
            tr("How much of the way this mesh goes, at the chosen points or at all; the other goes the rest"),
            "balance");
        setBody(grid);

        connect(remove, &QToolButton::clicked, this,
                [this] { m_session.run("glue_delete", arguments(Json::object())); });
        connect(m_addKeys, &QToolButton::clicked, this, [this] {
            m_session.run("glue_put",
                          arguments({{"parameter", m_bench.rig().parameters[*m_bench.parameter()].id}}));
        });
        connect(m_other, &QComboBox::activated, this, [this] { showValues(); });
        connect(&bench, &Workbench::changed, this, [this] { refresh(); });
        connect(&playback, &Playback::framePlayed, this, [this] { showValues(); });
        hide();
    }

private:
    std::optional<int> mesh() const
    {
        return m_bench.current() && m_bench.current()->kind == ObjectRef::MeshKind
                   ? indexOf(m_bench.rig(), *m_bench.current())
                   : std::nullopt;
    }
    std::string otherId() const { return m_other->currentData().toString().toStdString(); }
    std::optional<int> glue() const
    {
        const std::optional<int> other =
            m_other->count() > 0 ? indexOf(m_bench.rig(), {ObjectRef::MeshKind, otherId()}) : std::nullopt;
        return mesh() && other ? glueBetween(m_bench.rig(), *mesh(), *other) : std::nullopt;
    }

    Json arguments(Json more) const
    {
        more.update({{"mesh", m_bench.current()->id},
                     {"other", otherId()},
                     {"vertices", m_bench.pointsOf(*m_bench.current())}});
        return more;
    }

    void refresh()
    {
        const Rig &rig = m_bench.rig();
        // With two meshes selected, it is their glue that is meant.
        const QVariant chosen =
            m_bench.objects().size() == 2 ? toQString(m_bench.objects().front().id) : m_other->currentData();
        m_other->clear();
        for (const Shared<Glue> &own : rig.glues) {
            if (mesh() && std::ranges::count(own->meshes, *mesh()) > 0) {
                const std::string &id = rig.meshes[own->meshes[own->meshes[0] == mesh() ? 1 : 0]]->id;
                m_other->addItem(toQString(labelOf(rig, {ObjectRef::MeshKind, id})), toQString(id));
            }
        }
        m_other->setCurrentIndex(std::max(0, m_other->findData(chosen)));
        m_addKeys->setEnabled(m_bench.parameter().has_value());
        setVisible(m_other->count() > 0);
        showValues();
    }

    void showValues()
    {
        if (const std::optional<int> index = glue()) {
            const Glue &own = *m_bench.rig().glues[*index];
            m_strength->showValue(
                own.keyed.forms[nearestForm(own.keyed.axes, m_playback.player().pose())].intensity);
            m_balance->showValue(glueBalanceOf(own, *mesh()));
        }
    }

    Session &m_session;
    Playback &m_playback;
    Workbench &m_bench;
    ChoiceBox *m_other = new ChoiceBox(tr("Glued to"));
    QToolButton *m_addKeys = iconButton("key-add", tr("Give the glue keys on the chosen parameter"));
    SliderRow *m_strength = nullptr;
    SliderRow *m_balance = nullptr;
};

} // namespace

QWidget *makeGlueSection(Session &session, Playback &playback, Workbench &bench)
{
    return new GlueSection(session, playback, bench);
}

} // namespace furiko
