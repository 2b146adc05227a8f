#include "compare/compare_panel.h"

#include "actions/action_registry.h"
#include "app/settings.h"
#include "compare/side_box.h"
#include "files/guarded_write.h"
#include "furiko/core/text.h"
#include "furiko/media/mp4.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/take_selector.h"
#include "widgets/dialogs.h"

#include "furiko/commands/compare_commands.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QDate>
#include <QDir>
#include <QGuiApplication>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace furiko {

ComparePanel::ComparePanel(Session &session, const TakeSelector &takes, ActionRegistry &actions)
    : m_session(session)
    , m_takes(takes)
    , m_a(new SideBox(session, SideBox::Earlier))
    , m_b(new SideBox(session, SideBox::Later))
    , m_summary(hintLabel({}))
    , m_showsValues(new QCheckBox(tr("Numbers")))
    , m_list(new QListWidget)
    , m_copy(textButton(tr("Copy as Text")))
{
    connect(actions.add("revision.save", tr("Save a Re&vision…"), {{"Ctrl+Alt+S"}}), &QAction::triggered,
            this, &ComparePanel::saveRevision);
    QAction *clip = actions.add("compare.exportClip", tr("Export a Clip of A and B…"));
    connect(clip, &QAction::triggered, this, &ComparePanel::exportClip);

    QToolButton *pin =
        iconButton("pin", tr("Pin this side as A, to flip between it and the present in the preview"));
    QToolButton *clipButton = textButton(tr("Export Clip…"), "export");
    m_list->setAccessibleName(tr("Changes"));
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Rows are wrapped before it would appear.
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSpacing(2);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_showsValues->setToolTip(plainTip(tr("Also list the values that changed")));
    QBoxLayout *summaryRow = rowOf({m_summary, m_showsValues});
    summaryRow->setStretch(0, 1);
    const auto sideLabel = [](const QString &letter) {
        QLabel *label = plainLabel(letter);
        label->setFixedWidth(fieldWidth(0));
        return label;
    };
    setLayout(
        columnOf({rowOf({sideLabel(QStringLiteral("A")), m_a, pin}),
                  rowOf({sideLabel(QStringLiteral("B")), m_b}), rowOf({makeRevisionButton(actions), nullptr}),
                  summaryRow, m_list, rowOf({m_copy, nullptr, clipButton})}));
    layout()->setContentsMargins(8, 4, 8, 4);

    connect(pin, &QToolButton::clicked, this, [this] { m_session.run(PinSideA{.a = m_a->side()}); });
    connect(clipButton, &QToolButton::clicked, clip, &QAction::trigger);
    connect(m_copy, &QToolButton::clicked, this, &ComparePanel::copyText);
    connect(m_showsValues, &QCheckBox::toggled, this, &ComparePanel::showComparison);
    connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (const GroupKey key{item ? item->data(Qt::UserRole).toInt() : 0};
            m_list->hasFocus() && m_session.document().find(key))
            m_session.selectGroup(key);
    });
    for (const SideBox *box : {m_a, m_b})
        connect(box, &SideBox::chosen, this, &ComparePanel::refresh);
    connect(&session, &Session::historyChanged, this, [=, this] {
        clip->setEnabled(m_session.committed().loadedModel());
        clipButton->setEnabled(clip->isEnabled());
        refresh();
    });
}

QWidget *ComparePanel::makeRevisionButton(const ActionRegistry &actions)
{
    auto *menu = new QMenu(this);
    menu->addAction(actions["revision.save"]);
    menu->addSeparator();
    const QList ofRevision{
        menu->addAction(tr("Go Back to Revision A"), this,
                        [this] { m_session.run(RestoreRevision{m_a->revision()}); }),
        menu->addAction(tr("Rename Revision A…"), this,
                        [this] {
                            askName(this, tr("Rename Revision"), toQString(m_a->revision()),
                                    [this](const QString &text) {
                                        const std::string name = text.toStdString();
                                        m_session.run(RenameRevision{m_a->revision(), name},
                                                      [this, name] { m_a->choose({.revision = name}); });
                                    });
                        }),
        menu->addAction(tr("Delete Revision A"), this,
                        [this] { m_session.run(DeleteRevision{m_a->revision()}); })};
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        for (QAction *action : ofRevision)
            action->setEnabled(!m_a->revision().empty());
    });
    QToolButton *button = textButton(tr("Revisions"), "save");
    attachMenu(button, menu);
    return button;
}

void ComparePanel::saveRevision()
{
    askName(window(), tr("Save a Revision"), tr("Sent on %1").arg(QDate::currentDate().toString(Qt::ISODate)),
            [this](const QString &name) {
                m_session.run(SaveRevision{name.toStdString()}, [this, name] {
                    m_session.tell(
                        tr("Kept “%1” in the project. Save the project to keep it on disk.").arg(name));
                });
            });
}

void ComparePanel::showEvent(QShowEvent *)
{
    refresh();
}

void ComparePanel::refresh()
{
    m_session.tasks().cancel(m_task);
    if (!isVisible())
        return;
    m_summary->setText(tr("Comparing…"));
    m_copy->setEnabled(false);
    const auto work = [snapshot = m_session.snapshot(), compare = Compare{m_a->side(), m_b->side()}](
                          Progress &progress) { return runCommand(compare, snapshot, progress); };
    m_task = m_session.tasks().start<Outcome>(this, {}, work, [this](const Result<Outcome> &outcome) {
        if (!outcome && outcome.error().message == cancelledByUser)
            return;
        m_comparison = outcome ? std::optional(std::any_cast<Compare::Report>(outcome->report).comparison)
                               : std::nullopt;
        showComparison();
        if (!outcome)
            m_summary->setText(wording(outcome.error()));
    });
}

void ComparePanel::showComparison()
{
    m_list->clear();
    m_copy->setEnabled(m_comparison.has_value());
    if (!m_comparison)
        return;
    const auto count = static_cast<int>(m_comparison->groups.size());
    m_summary->setText(count == 0 ? tr("No group differs.") : tr("Groups that differ: %1").arg(count));
    if (m_comparison->rateChange)
        m_list->addItem(wording(*m_comparison->rateChange));
    const bool laterIsOwn = m_b->side().state == ComparedSide::Now;
    for (const Comparison::Entry &entry : m_comparison->groups) {
        const int key =
            laterIsOwn && entry.change != Comparison::Change::Removed ? static_cast<int>(entry.key) : 0;
        auto *item = new QListWidgetItem(wording(entry.summary), m_list);
        item->setData(Qt::UserRole, key);
        if (entry.change != Comparison::Change::Changed)
            item->setForeground(entry.change == Comparison::Change::Added
                                    ? accentColor(palette())
                                    : severityColor(palette(), Severity::Warning));
        if (!m_showsValues->isChecked() || entry.values.empty())
            continue;
        QStringList lines;
        for (const Phrase &value : entry.values)
            lines.append(wording(value));
        auto *values = new QListWidgetItem(lines.join(u'\n'), m_list);
        values->setData(Qt::UserRole, key);
        values->setFont(smallFont(font()));
        values->setForeground(mutedColor(palette()));
    }
}

void ComparePanel::copyText()
{
    QStringList lines;
    for (const std::string &line : linesOf(*m_comparison, m_showsValues->isChecked(),
                                           [](const char *text) { return translated(text).toStdString(); }))
        lines.append(toQString(line));
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
    m_session.tell(tr("Copied the changes."));
}

void ComparePanel::exportClip()
{
    emit wanted(); // So that it is plain what A and B are.
    const QString stem = toQString(safeFileName(bareName(pathFromUtf8(m_session.files().title))));
    askSavePath(
        window(), tr("Export Clip"), QDir(settings::lastFolder()).filePath(stem + "_A-B.gif"),
        canEncodeMp4() ? tr("GIF or MP4 (*.gif *.mp4)") : tr("GIF; MP4 needs ffmpeg (*.gif)"), "gif",
        [this, take = m_takes.choice(), a = m_a->side(), b = m_b->side()](const std::filesystem::path &path) {
            GuardedWrite{m_session, window()}.run(ExportClip{take, path, a, b}, [this, path] {
                m_session.tell(tr("Exported %1").arg(pathText(path.filename())));
            });
        });
}

} // namespace furiko
