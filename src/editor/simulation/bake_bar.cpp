#include "furiko/authoring/bake.h"
#include "furiko/authoring/pieces.h"
#include "look/text.h"
#include "session/refusals.h"
#include "session/session.h"
#include "simulation/simulation_panel.h"
#include "simulation/simulator.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include "furiko/commands/generator_commands.h"
#include "furiko/commands/group_commands.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QPushButton>

namespace furiko {

namespace {

class BakeBar : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(BakeBar)

public:
    BakeBar(Session &session, Simulator &simulator)
        : m_session(session)
        , m_simulator(simulator)
    {
        m_bake->setDefault(true);
        m_bake->setMinimumWidth(fieldWidth(11));
        m_bake->setToolTip(
            plainTip(tr("Turn the piece's motion into keyforms and a pendulum, which every runtime plays")));
        m_report->setToolTip(plainTip(
            tr("On motion that the fit has not seen. R² is the share of the simulated motion that the bake "
               "reproduces: above 0.8 they look alike.")));
        m_compare->setToolTip(plainTip(
            tr("Play the baked model beside the simulated one. The wind and other physics rest meanwhile.")));
        connect(m_bake, &QPushButton::clicked, this, [this] { bake(); });
        connect(m_compare, &QCheckBox::clicked, this, [&simulator, &session](bool compares) {
            simulator.setComparing(compares);
            session.setMode(Mode::Simulate);
        });
        connect(&simulator, &Simulator::changed, this, [this] { refresh(); });
        setLayout(columnOf({m_notes, m_report, rowOf({m_compare, nullptr, m_bake})}));
        layout()->setContentsMargins(8, 6, 10, 6);
    }

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    void refresh()
    {
        const Session &session = m_session;
        const Piece *piece = m_session.currentPiece();
        if (!isVisible() || session.isPreviewing())
            return;
        const Bake *made = piece ? bakeOf(session.document(), piece->id) : nullptr;
        m_bake->setEnabled(piece);
        m_compare->setEnabled(!session.document().generators->bakes.empty());
        m_compare->setChecked(m_simulator.isComparing());
        m_report->setText(made ? reportOn(*made)
                               : tr("Not baked: it does not move in the exported model yet."));
        m_report->setVisible(piece);
        if (const std::pair subject(session.document(), piece ? piece->id : "");
            std::exchange(m_noted, subject) != subject)
            piece ? showNotes(*piece, made) : m_notes->dismiss();
    }

    QString reportOn(const Bake &made) const
    {
        const Document &document = m_session.document();
        const QString figures = tr("R² %1 · amplitude %2× · lag %3 ms")
                                    .arg(made.r2, 0, 'f', 2)
                                    .arg(made.amplitude, 0, 'f', 2)
                                    .arg(qRound(made.lag * 1000));
        const bool isTuned = std::ranges::any_of(document.groups, [&](const Shared<GroupEntry> &entry) {
            return entry->isModified() && pieceOf(document, *entry) == m_session.currentPiece();
        });
        return isTuned ? tr("%1, without your tuning").arg(figures) : figures;
    }

    /// The one that matters most.
    void showNotes(const Piece &piece, const Bake *made)
    {
        Session &session = m_session;
        const Document &document = session.document();
        const Diagnostics faults =
            faultsOf(m_simulator.setup(), piece, Poser(document.loadedModel()->rig).drawList());
        const std::vector<GroupKey> rivals = rivalsOf(document, session.status(), piece);
        if (!faults.empty()) {
            m_notes->tell(faults.front().message.severity, wording(faults.front()));
        } else if (made && isStale(document, *made)) {
            m_notes->tell(Severity::Warning,
                          tr("The bake is stale: the export does not swing like this until you bake again."));
        } else if (!rivals.empty()) {
            const GroupKey rival = rivals.front();
            m_notes->tell(Severity::Notice,
                          tr("“%1” also swings it, and the two add up.")
                              .arg(toQString(document.find(rival)->group->label())),
                          {{tr("Switch Off"), [&session, rival] {
                                session.run(SetGroups{.groups = {rival}, .enabled = false});
                            }}});
        } else {
            m_notes->dismiss();
        }
    }

    void bake()
    {
        const QString name = toQString(m_session.currentPiece()->name);
        m_session.run(
            BakePieces{m_session.currentPiece()->id},
            [this, name] { m_session.tell(tr("Baked %1").arg(name)); },
            showsError(m_session, window(), tr("It cannot be baked. The project is as it was.")));
    }

    Session &m_session;
    Simulator &m_simulator;
    std::pair<Document, std::string> m_noted; ///< What the notes are about; they take a while to find.
    Banner *m_notes = new Banner(Banner::Lasting);
    QLabel *m_report = hintLabel({});
    QCheckBox *m_compare = new QCheckBox(tr("Compare with the bake"));
    QPushButton *m_bake = new QPushButton(tr("Bake"));
};

} // namespace

QWidget *makeBakeBar(Session &session, Simulator &simulator)
{
    return new BakeBar(session, simulator);
}

} // namespace furiko
