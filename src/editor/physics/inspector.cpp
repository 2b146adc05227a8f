#include "physics/inspector.h"

#include "actions/action_registry.h"
#include "furiko/check/wiring.h"
#include "look/text.h"
#include "look/theme.h"
#include "physics/advanced_section.h"
#include "physics/family/family_section.h"
#include "physics/library/library_panel.h"
#include "physics/pendulum/pendulum_section.h"
#include "physics/response/response_section.h"
#include "physics/wiring/inputs_section.h"
#include "physics/wiring/outputs_section.h"
#include "session/playback.h"
#include "session/session.h"
#include "session/take_selector.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QFontInfo>
#include <QFrame>
#include <QLabel>
#include <QLayoutItem>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QSizePolicy>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace furiko {

namespace {

enum InspectorPage { GroupPage, LibraryPage, EmptyPage };

constexpr int sideMargin = 10;

/// Adds what takes the focus in `layout`, in the order in which it is laid out.
void collectFocusable(const QLayout *layout, QWidgetList &widgets)
{
    for (int i = 0; layout && i < layout->count(); ++i) {
        QLayoutItem *item = layout->itemAt(i);
        QWidget *widget = item->widget();
        if (widget && (widget->focusPolicy() & Qt::TabFocus))
            widgets.append(widget);
        collectFocusable(widget ? widget->layout() : item->layout(), widgets);
    }
}

/// A change of size climbs one level of widgets for each turn of the event loop. Settling them all now saves
/// a repaint, and a flicker, at each.
void settleLayouts()
{
    constexpr int deepestNesting = 6;
    for (int level = 0; level < deepestNesting; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

} // namespace

Inspector::Inspector(Session &session, Playback &playback, TakeSelector &takes, const ActionRegistry &actions,
                     FamilyActions &families)
    : m_session(session)
    , m_subjects(session)
    , m_showsLibrary(actions["group.library"])
    , m_title(new ElidedLabel)
    , m_subtitle(new ElidedLabel)
    , m_tabs(new QTabBar)
    , m_pages(new QStackedWidget)
    , m_library(new LibraryPanel(session, takes, actions))
    , m_pendulum(new PendulumSection(session, playback, actions["preview.still"]))
    , m_response(new ResponseSection(session, takes))
    , m_wiring(makeWiring(playback, actions, families))
    , m_notes(new Banner(Banner::Lasting))
{
    m_scroll = scrolled(columnOf({m_pendulum, m_response, m_wiring}, 6));
    for (QWidget *page : QWidgetList{m_scroll, m_library, makeEmptyPage(actions)})
        m_pages->addWidget(page);
    QBoxLayout *foot = rowOf({m_notes});
    foot->setContentsMargins(sideMargin, 0, sideMargin, 0);
    setLayout(columnOf({makeHead(actions), m_pages, foot}, 0));

    connect(m_showsLibrary, &QAction::toggled, this, [this](bool shows) {
        if (shows)
            emit wanted();
        refresh();
    });
    connect(actions["group.addFromLibrary"], &QAction::triggered, this, [this] {
        m_showsLibrary->setChecked(true);
        m_library->chooseParameter();
    });
    connect(m_library, &LibraryPanel::finished, this, [this] {
        m_showsLibrary->setChecked(false);
        shareHeight();
        giveKeysToStage(this);
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &Inspector::shareHeight);
    connect(
        &session, &Session::documentReplaced, this,
        [this] {
            m_shown.reset();
            m_showsLibrary->setChecked(false);
        },
        Qt::QueuedConnection);
    connect(&session, &Session::changed, this, &Inspector::refresh);
    refresh();
}

QLayout *Inspector::makeHead(const ActionRegistry &actions)
{
    QFont large = boldFont(font());
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 1.15);
    m_title->setFont(large);
    m_subtitle->setForegroundRole(QPalette::PlaceholderText);
    m_subtitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_tabs->setAccessibleName(tr("Pages of the group"));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->addTab(tr("Feel"));
    m_tabs->addTab(tr("Wiring"));
    QToolButton *more = iconButton("more", tr("Group commands"));
    attachMenu(more, actions.menu("group.menu"));
    QBoxLayout *head = rowOf({m_title, m_subtitle, m_tabs, captionedButton(m_showsLibrary), more}, 6);
    head->setStretch(1, 1);
    head->addStrut(m_tabs->sizeHint().height());
    head->setContentsMargins(sideMargin, 3, sideMargin, 3);
    return head;
}

QWidget *Inspector::makeEmptyPage(const ActionRegistry &actions)
{
    QLabel *hint = hintLabel(
        tr("Select a group to see it swing and tune it, or give a parameter physics from the Library."));
    hint->setAlignment(Qt::AlignCenter);
    hint->setMargin(20);
    QToolButton *open = textButton(tr("Open the Library"), "library");
    connect(open, &QToolButton::clicked, m_showsLibrary, &QAction::trigger);
    auto *page = new QWidget;
    page->setLayout(
        columnOf({nullptr, hint, rowOf({nullptr, captionedButton(actions["group.suggest"]), open, nullptr}),
                  nullptr, nullptr}));
    return page;
}

QWidget *Inspector::makeWiring(Playback &playback, const ActionRegistry &actions, FamilyActions &families)
{
    // While both are folded, the family and Advanced share a row.
    const std::array<Section *, 2> seldom{new FamilySection(m_session, actions, families),
                                          new AdvancedSection(m_session)};
    QBoxLayout *last = rowOf({seldom[0], seldom[1]}, 0);
    const auto arrange = [=] {
        last->setDirection(std::ranges::any_of(seldom, &Section::isUnfolded) ? QBoxLayout::TopToBottom
                                                                             : QBoxLayout::LeftToRight);
    };
    for (Section *section : seldom)
        connect(section, &Section::toggled, last, arrange);
    arrange();
    auto *wiring = new QWidget;
    wiring->setLayout(
        columnOf({new OutputsSection(m_session, playback), new InputsSection(m_session), last}, 0));
    return wiring;
}

void Inspector::offerPhysicsFor(const std::string &parameter)
{
    m_showsLibrary->setChecked(true);
    m_library->setParameter(parameter);
}

QSize Inspector::minimumSizeHint() const
{
    return {fieldWidth(52), 8 * controlHeight()};
}

bool Inspector::hasTwoPages() const
{
    return height() < 34 * controlHeight();
}

void Inspector::resizeEvent(QResizeEvent *)
{
    shareHeight();
}

/// Gives the pendulum and the curve all the height that the rows of this group leave. That is not done again
/// when a row is added, since the controls would move under the pointer.
void Inspector::shareHeight()
{
    const bool showsFeel = !hasTwoPages() || m_tabs->currentIndex() == 0;
    m_tabs->setVisible(hasTwoPages() && m_pages->currentIndex() == GroupPage);
    m_pendulum->setVisible(showsFeel);
    m_wiring->setVisible(!hasTwoPages() || !showsFeel);
    const Group *group = m_session.currentGroup();
    if (!group)
        return;
    const auto rowsOf = [](const auto &wires) { return std::max(static_cast<int>(wires.size()), 1); };
    const int wiring = 3 * (controlHeight() + 8)
                       + (rowsOf(group->inputs) + rowsOf(group->outputs)) * (controlHeight() + 2) + 6;
    const int room = height() - m_pages->y() - m_response->controlsHeight()
                     - (showsFeel ? m_pendulum->controlsHeight() + 6 : 0)
                     - (m_wiring->isHidden() ? 0 : wiring)
                     - (m_notes->isHidden() ? 0 : m_notes->heightForWidth(width() - 2 * sideMargin));
    // The curve is on both pages, since the wiring changes it too.
    const int plot = std::max(showsFeel ? room * 37 / 100 : std::min(room, 14 * controlHeight()),
                              (hasTwoPages() ? 5 : 6) * controlHeight());
    m_response->setPlotHeight(plot);
    m_pendulum->setCanvasHeight(std::max(room - plot, (hasTwoPages() ? 7 : 11) * controlHeight()));
}

/// Rows come and go, so the order of Tab is worked out as it is pressed.
bool Inspector::focusNextPrevChild(bool next)
{
    QWidgetList widgets;
    collectFocusable(layout()->itemAt(0)->layout(), widgets);
    collectFocusable(m_scroll->widget()->layout(), widgets);
    for (int i = 1; i < widgets.size(); ++i)
        setTabOrder(widgets[i - 1], widgets[i]);
    const bool moved = QWidget::focusNextPrevChild(next);
    m_scroll->ensureWidgetVisible(window()->focusWidget());
    return moved;
}

void Inspector::showNotes()
{
    constexpr std::size_t mostNotes = 3; // The check lists them all.
    const Document &document = m_session.document();
    const std::optional<int> position =
        m_shown && m_pages->currentIndex() == GroupPage ? document.indexOf(*m_shown) : std::nullopt;
    const Diagnostics notes = position ? checkGroup(document, m_session.status(), *position) : Diagnostics();
    if (notes.empty())
        return m_notes->dismiss();
    QStringList lines;
    for (const Diagnostic &note : std::span(notes).first(std::min(notes.size(), mostNotes)))
        lines.append(tr("%1.").arg(wording(note)));
    if (notes.size() > mostNotes)
        lines.append(tr("The check lists %1 more.").arg(notes.size() - mostNotes));
    if (!m_session.status()[*position].isActive())
        lines = {tr("%1 It neither plays nor exports.").arg(lines.front())};
    m_notes->tell(severityOf(document, m_session.status(), *position).value_or(Severity::Notice),
                  lines.join(u'\n'));
}

void Inspector::refresh()
{
    const GroupSelection &selection = m_session.selection();
    const auto count = static_cast<int>(selection.groups.size());
    const int page = m_showsLibrary->isChecked() ? LibraryPage : selection.current ? GroupPage : EmptyPage;
    const bool isNew =
        std::exchange(m_shown, selection.current) != selection.current || page != m_pages->currentIndex();
    m_pages->setCurrentIndex(page);
    m_title->setText(page == LibraryPage ? tr("Library")
                     : m_shown           ? toQString(m_session.currentGroup()->label())
                                         : QString());
    m_subtitle->setText(page != GroupPage ? QString()
                        : count > 1       ? tr("Edits apply to all %n selected groups", nullptr, count)
                                          : m_subjects.beyondName(*m_shown));
    m_subtitle->setForegroundRole(count > 1 ? QPalette::Link : QPalette::PlaceholderText);
    if (!m_session.isPreviewing())
        showNotes();
    if (isNew)
        shareHeight();
    settleLayouts();
}

} // namespace furiko
