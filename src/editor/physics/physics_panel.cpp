#include "physics/physics_panel.h"

#include "actions/action_registry.h"
#include "furiko/document/vts.h"
#include "look/text.h"
#include "look/theme.h"
#include "physics/advanced_section.h"
#include "physics/family/family_section.h"
#include "physics/frame_rate_menu.h"
#include "physics/groups/groups_section.h"
#include "physics/pendulum/pendulum_section.h"
#include "physics/response/adjust_section.h"
#include "physics/response/response_section.h"
#include "physics/vts_badge.h"
#include "physics/wiring/inputs_section.h"
#include "physics/wiring/outputs_section.h"
#include "session/session.h"
#include "widgets/banner.h"

#include "furiko/commands/group_commands.h"
#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>
#include <functional>

namespace furiko {

namespace {

constexpr int sideMargin = 8;

int narrowestColumn()
{
    return fieldWidth(41);
}

int narrowestList()
{
    return fieldWidth(33);
}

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

PhysicsPanel::PhysicsPanel(Session &session, Playback &playback, const ActionRegistry &actions,
                           FamilyActions &families)
    : m_session(session)
    , m_activeCount(new ElidedLabel)
    , m_editedGroup(new ElidedLabel)
    , m_rateOffer(new Banner)
    , m_scroll(new QScrollArea)
    , m_listColumn(new QWidget)
    , m_left(columnOf({}, 0))
    , m_right(columnOf({}, 0))
    , m_groups(new GroupsSection(session, actions))
    , m_noSelection(hintLabel(tr("Select a group to see it swing and tune it.")))
    , m_pendulum(new PendulumSection(session, playback, actions["preview.still"]))
    , m_response(new ResponseSection(session))
    , m_adjust(new AdjustSection(session))
    , m_wiring{new InputsSection(session), new OutputsSection(session, playback, *m_response),
               new FamilySection(session, actions, families), new AdvancedSection(session)}
{
    m_noSelection->setAlignment(Qt::AlignCenter);
    m_noSelection->setMargin(20);
    auto *content = new QWidget;
    content->setLayout(rowOf({m_left, m_right}, 0));
    content->layout()->setContentsMargins(sideMargin, 0, 0, 0);
    m_scroll->setWidget(content);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setVerticalScrollBarPolicy(
        Qt::ScrollBarAlwaysOn); // It doubles as the margin, and nothing shifts.
    m_listColumn->setLayout(columnOf({}, 0));
    m_listColumn->layout()->setContentsMargins(sideMargin, 0, 0, 0);
    QBoxLayout *columns = rowOf({m_listColumn, m_scroll}, 0);
    columns->setStretch(0, 1);
    setLayout(columnOf({makeHead(actions), columns}, 0));
    arrange(1);

    const auto reveal = [this](QAction *action, void (GroupsSection::*start)()) {
        connect(action, &QAction::triggered, this, [this, start] {
            emit wanted();
            m_scroll->verticalScrollBar()->setValue(0);
            std::invoke(start, m_groups);
        });
    };
    reveal(actions["group.find"], &GroupsSection::startSearch);
    reveal(actions["group.rename"], &GroupsSection::startRenaming);
    connect(m_scroll->verticalScrollBar(), &QScrollBar::valueChanged, this, &PhysicsPanel::showEditedGroup);
    connect(m_rateOffer, &Banner::closedByUser, this, [this] { m_rateOfferDeclined = true; });
    connect(&session, &Session::documentReplaced, this, [this] { m_rateOfferDeclined = false; });
    connect(&session, &Session::changed, this, &PhysicsPanel::refresh);
    refresh();
}

QLayout *PhysicsPanel::makeHead(const ActionRegistry &actions)
{
    QToolButton *running = textButton({}, "physics");
    running->setCheckable(true);
    running->setAccessibleName(tr("Physics on or off"));
    running->setToolTip(actions["preview.physics"]->toolTip());
    const auto showRunning = [running](bool on) {
        running->setChecked(on);
        running->setText(on ? tr("Running") : tr("Stopped"));
    };
    showRunning(actions["preview.physics"]->isChecked());
    connect(actions["preview.physics"], &QAction::toggled, running, showRunning);
    connect(running, &QToolButton::clicked, actions["preview.physics"], &QAction::trigger);

    m_activeCount->setForegroundRole(QPalette::PlaceholderText);
    QBoxLayout *row = rowOf({running, makeRateButton(actions, m_session, false), m_activeCount, m_editedGroup,
                             iconButton(actions["preview.idle"]), iconButton(actions["preview.follow"])},
                            2);
    row->setStretch(2, 1);
    row->setStretch(3, 1);
    m_editedGroup->setFont(boldFont(font()));
    QBoxLayout *head = columnOf({row, m_rateOffer, new VtsBadge(m_session)});
    head->setContentsMargins(sideMargin, 4, sideMargin + 2, 4);
    return head;
}

QSize PhysicsPanel::minimumSizeHint() const
{
    return {narrowestColumn() + sideMargin + m_scroll->verticalScrollBar()->sizeHint().width(),
            6 * controlHeight()};
}

void PhysicsPanel::arrange(int columns)
{
    if (std::exchange(m_columns, columns) == columns)
        return;
    const auto fill = [](QBoxLayout *column, const QWidgetList &widgets) {
        for (QWidget *widget : widgets)
            column->addWidget(widget);
        column->addStretch(1);
    };
    for (QBoxLayout *column : {m_left, m_right}) {
        while (column->count() > 0)
            delete column->takeAt(0);
    }
    for (QWidget *widget : QWidgetList{m_groups, m_adjust})
        m_listColumn->layout()->removeWidget(widget);
    const QWidgetList swing{m_noSelection, m_pendulum, m_response};
    // Adjust is for the selection, so it goes under the list where it would otherwise be out of sight.
    const QWidgetList rest = (columns == 2 ? QWidgetList() : QWidgetList{m_adjust}) + m_wiring;
    auto *beside = static_cast<QBoxLayout *>(m_listColumn->layout());
    if (columns > 1)
        beside->addWidget(m_groups, 1);
    if (columns == 2)
        beside->addWidget(m_adjust);
    m_listColumn->setVisible(columns > 1);
    fill(m_left, (columns == 1 ? QWidgetList{m_groups} : QWidgetList()) + swing
                     + (columns < 3 ? rest : QWidgetList()));
    fill(m_right, columns < 3 ? QWidgetList() : rest);

    m_right->setContentsMargins(columns < 3 ? 0 : 12, 0, 0, 0);
    auto *scrolled = static_cast<QBoxLayout *>(m_scroll->widget()->layout());
    scrolled->setStretch(0, 1);
    scrolled->setStretch(1, columns < 3 ? 0 : 1);
}

/// Shares out the height so that the list, the canvas, the sliders and the curve are in view together.
void PhysicsPanel::resizeEvent(QResizeEvent *)
{
    const int spare = width() - minimumSizeHint().width() - narrowestList() - sideMargin;
    arrange(spare < 0 ? 1 : spare < narrowestColumn() + 12 ? 2 : 3);

    m_listColumn->setFixedWidth(m_columns == 1
                                    ? 0
                                    : sideMargin + narrowestList()
                                          + (spare - (m_columns - 2) * (narrowestColumn() + 12)) / m_columns);

    // In rows, what the other controls take. With three columns that is also a legend of ten outputs.
    const int taken = m_columns == 1 ? 17 : m_columns == 2 ? 16 : 20;
    const int room = height() - taken * controlHeight();
    const auto share = [&](double part, int least, int most) {
        return std::clamp(static_cast<int>(room * part), least, most);
    };
    m_groups->setListRoom(m_columns == 1 ? std::optional(share(0.24, 0, 280)) : std::nullopt);
    m_pendulum->setCanvasHeight(m_columns == 1 ? share(0.46, 120, 300) : share(0.58, 130, 480));
    m_response->setPlotHeight(m_columns == 1 ? share(0.23, 92, 190) : share(0.42, 100, 320));
}

/// Rows come and go and columns change, so the order of Tab is worked out as it is pressed.
bool PhysicsPanel::focusNextPrevChild(bool next)
{
    QWidgetList widgets;
    collectFocusable(layout(), widgets);
    collectFocusable(m_scroll->widget()->layout(), widgets);
    for (int i = 1; i < widgets.size(); ++i)
        setTabOrder(widgets[i - 1], widgets[i]);
    const bool moved = QWidget::focusNextPrevChild(next);
    m_scroll->ensureWidgetVisible(window()->focusWidget());
    return moved;
}

/// Once the list has scrolled out of sight, the head names the group that is being edited.
void PhysicsPanel::showEditedGroup()
{
    const Group *group = m_session.currentGroup();
    const bool isListAway = m_columns == 1 && m_scroll->verticalScrollBar()->value() > m_groups->height() / 2;
    m_editedGroup->setText(group && isListAway ? toQString(group->label()) : QString());
    m_editedGroup->setVisible(group && isListAway);
    m_activeCount->setVisible(!group || !isListAway);
}

void PhysicsPanel::refresh()
{
    Session &session = m_session;
    const Document &document = session.document();
    m_activeCount->setText(
        tr("active %1 / %2").arg(session.status().activeCount()).arg(document.groupCount()));
    showEditedGroup();

    const bool hasGroup = session.selection().current.has_value();
    m_noSelection->setVisible(!hasGroup && !document.groups.empty());
    for (QWidget *section : QWidgetList{m_pendulum, m_response, m_adjust} + m_wiring)
        section->setVisible(hasGroup);

    if (document.fps != unlimitedFps || playsAsVts(document) || document.groups.empty()
        || m_rateOfferDeclined) {
        m_rateOffer->dismiss();
    } else if (m_rateOffer->isHidden()) {
        const auto setRate = [&session] { session.run(ConfigurePhysics{.fps = Document().fps}); };
        m_rateOffer->tell(Severity::Warning, tr("No frame rate: the swing varies with the display."),
                          {{tr("Set 60"), setRate}});
    }
    settleLayouts();
}

} // namespace furiko
