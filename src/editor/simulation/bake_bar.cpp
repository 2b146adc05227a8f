#include "app/context.h"
#include "app/long_edit.h"
#include "furiko/authoring/bake.h"
#include "furiko/authoring/pieces.h"
#include "furiko/document/edits.h"
#include "look/text.h"
#include "simulation/simulation_panel.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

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
    explicit BakeBar(Context &context)
        : m_context(context)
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
        connect(m_compare, &QCheckBox::clicked, this, [&context](bool compares) {
            context.simulator.setComparing(compares);
            context.bench.setMode(Workbench::Mode::Simulate);
        });
        connect(&context.simulator, &Simulator::changed, this, [this] { refresh(); });
        setLayout(columnOf({m_notes, m_report, rowOf({m_compare, nullptr, m_bake})}));
        layout()->setContentsMargins(8, 6, 10, 6);
    }

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    void refresh()
    {
        const Session &session = m_context.session;
        const Piece *piece = m_context.simulator.piece();
        if (!isVisible() || session.isPreviewing())
            return;
        const Bake *made = piece ? bakeOf(session.document(), piece->id) : nullptr;
        m_bake->setEnabled(piece);
        m_compare->setEnabled(!session.document().recipes->bakes.empty());
        m_compare->setChecked(m_context.simulator.isComparing());
        m_report->setText(made ? reportOn(*made)
                               : tr("Not baked: it does not move in the exported model yet."));
        m_report->setVisible(piece);
        if (const std::pair subject(session.document(), piece ? piece->id : "");
            std::exchange(m_noted, subject) != subject)
            piece ? showNotes(*piece, made) : m_notes->dismiss();
    }

    QString reportOn(const Bake &made) const
    {
        const Document &document = m_context.session.document();
        const QString figures = tr("R² %1 · amplitude %2× · lag %3 ms")
                                    .arg(made.r2, 0, 'f', 2)
                                    .arg(made.amplitude, 0, 'f', 2)
                                    .arg(qRound(made.lag * 1000));
        const bool isTuned = std::ranges::any_of(document.groups, [&](const Shared<GroupEntry> &entry) {
            return entry->isModified() && pieceOf(document, *entry) == m_context.simulator.piece();
        });
        return isTuned ? tr("%1, without your tuning").arg(figures) : figures;
    }

    /// The one that matters most.
    void showNotes(const Piece &piece, const Bake *made)
    {
        Session &session = m_context.session;
        const Document &document = session.document();
        const Diagnostics faults =
            faultsOf(m_context.simulator.setup(), piece, Poser(document.loadedModel()->rig).drawList());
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
                                session.commit(
                                    tr("Switch Group Off"),
                                    furiko::setEnabled(session.committed(), std::array{rival}, false));
                            }}});
        } else {
            m_notes->dismiss();
        }
    }

    void bake()
    {
        const QString name = toQString(m_context.simulator.piece()->name);
        const LongEdit edit{tr("Bake %1").arg(name), tr("Baking %1…").arg(name),
                            tr("It cannot be baked. The project is as it was."),
                            [id = m_context.simulator.piece()->id](const Document &document, Diagnostics &,
                                                                   Progress &progress) {
                                return bakePiece(document, id, progress);
                            }};
        if (edit.run(m_context, window()))
            m_context.log.add(Severity::Notice, tr("Baked %1").arg(name));
    }

    Context &m_context;
    std::pair<Document, std::string> m_noted; ///< What the notes are about; they take a while to find.
    Banner *m_notes = new Banner(Banner::Lasting);
    QLabel *m_report = hintLabel({});
    QCheckBox *m_compare = new QCheckBox(tr("Compare with the bake"));
    QPushButton *m_bake = new QPushButton(tr("Bake"));
};

} // namespace

QWidget *makeBakeBar(Context &context)
{
    return new BakeBar(context);
}

} // namespace furiko
