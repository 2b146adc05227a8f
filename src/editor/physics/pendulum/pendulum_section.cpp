#include "physics/pendulum/pendulum_section.h"

#include "furiko/core/text.h"
#include "look/text.h"
#include "physics/pendulum/pendulum_canvas.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/value_slider.h"

#include "furiko/commands/pendulum_commands.h"
#include <QGridLayout>
#include <QToolButton>

namespace furiko {

PendulumSection::PendulumSection(Session &session, Playback &playback, QAction *still)
    : m_session(session)
    , m_canvas(new PendulumCanvas(session, playback))
    , m_segments(new ChoiceBox(tr("Segment to edit")))
    , m_up(iconButton("up", tr("Move the segment up")))
    , m_down(iconButton("down", tr("Move the segment down")))
    , m_add(iconButton("add", tr("Add a segment")))
    , m_remove(iconButton("remove", tr("Delete the selected or last segment")))
{
    setObjectName("pendulum");
    m_canvas->setLayout(columnOf({rowOf({makeSegmentBar(), nullptr, iconButton(still)}), nullptr}));
    m_canvas->layout()->setContentsMargins(5, 5, 5, 5);
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(2);
    for (const SegmentField field : segmentFields)
        addControl(grid, field);
    setLayout(columnOf({m_canvas, grid}));
    connect(&m_session, &Session::changed, this, &PendulumSection::refresh);
    refresh();
}

void PendulumSection::setCanvasHeight(int height)
{
    m_canvas->setWantedHeight(height);
}

int PendulumSection::controlsHeight() const
{
    return layout()->itemAt(1)->sizeHint().height() + layout()->spacing();
}

QLayout *PendulumSection::makeSegmentBar()
{
    m_segments->addItem(tr("All segments"));
    m_segments->setFixedWidth(fieldWidth(21));
    for (QWidget *control : QWidgetList{m_segments, m_up, m_down, m_add, m_remove})
        control->setCursor(Qt::ArrowCursor);
    connect(m_segments, &QComboBox::activated, &m_session, &Session::selectSegment);
    connect(m_up, &QToolButton::clicked, this, [this] { moveSegment(-1); });
    connect(m_down, &QToolButton::clicked, this, [this] { moveSegment(1); });
    connect(m_add, &QToolButton::clicked, this, &PendulumSection::addSegment);
    connect(m_remove, &QToolButton::clicked, this, &PendulumSection::removeSegment);
    return rowOf({m_segments, m_up, m_down, m_add, m_remove}, 2);
}

void PendulumSection::addControl(QGridLayout *grid, SegmentField field)
{
    const Term term = Terms::of(field);
    const int row = static_cast<int>(field);
    const auto &[slider, number] =
        m_controls[row] = {new ValueSlider(term.name, term.usual), fieldFor(term, 6)};
    slider->setOpenEnded(field != SegmentField::Mobility);
    QLabel *label = plainLabel(term.name);
    label->setToolTip(plainTip(term.tip));
    grid->addWidget(label, row, 0);
    grid->addWidget(slider, row, 1);
    grid->addWidget(number, row, 2);

    const auto setTo = [=, this](float value) {
        return SetSegment{m_session.selectedGroups(), m_session.selection().segment,
                          segmentPatch(field, value)};
    };
    const auto changeBy = [=, this](NumberChange change) {
        return ChangeSegment{m_session.selectedGroups(), m_session.selection().segment, field,
                             static_cast<float>(change.factor), static_cast<float>(change.offset)};
    };
    // A drag moves values that differ in proportion. One that is typed is given to them all.
    const auto dragTo = [=, this](float value) {
        const std::optional<GroupKey> current = m_session.selection().current;
        const Group &shown = current ? *m_session.committed().find(*current)->group : Group();
        const float from = segmentValue(shown, m_session.selection().segment, field);
        const bool differ =
            m_session.selection().groups.size() > 1
            || (!m_session.selection().segment && field != SegmentField::Length && isMixed(shown, field));
        return differ && from > 0 ? Request(changeBy({widened(value) / widened(from)})) : setTo(value);
    };
    connect(slider, &ValueSlider::previewed, this,
            [=, this](float value) { m_session.preview(dragTo(value)); });
    connect(slider, &ValueSlider::committed, this, [=, this](float value) {
        if (m_session.selection().current)
            m_session.run(dragTo(value));
    });
    connect(slider, &ValueSlider::cancelled, &m_session, &Session::cancelPreview);
    connect(number, &NumberField::committed, this,
            [=, this](float value) { m_session.editSelected(setTo(value)); });
    connect(number, &NumberField::changeCommitted, this,
            [=, this](NumberChange change) { m_session.editSelected(changeBy(change)); });
}

void PendulumSection::addSegment()
{
    const SegmentChoice segment = m_session.selection().segment;
    m_session.editSelected(AddSegment{.segment = segment}, [this, segment] {
        if (segment)
            m_session.selectSegment(*segment + 1);
    });
}

void PendulumSection::removeSegment()
{
    const SegmentChoice segment = m_session.selection().segment;
    m_session.editSelected(DeleteSegment{.segment = segment}, [this, segment] {
        if (segment)
            m_session.selectSegment(std::max(1, *segment - 1));
    });
}

void PendulumSection::moveSegment(int direction)
{
    const int segment = *m_session.selection().segment;
    m_session.editSelected(
        MoveSegment{.segment = segment, .by = direction < 0 ? Direction::Up : Direction::Down},
        [=, this] { m_session.selectSegment(segment + direction); });
}

void PendulumSection::refresh()
{
    const Group *group = m_session.currentGroup();
    if (!group)
        return;
    const SegmentChoice segment = m_session.selection().segment;
    const int count = group->segmentCount();

    while (m_segments->count() > count + 1)
        m_segments->removeItem(m_segments->count() - 1);
    while (m_segments->count() < count + 1)
        m_segments->addItem(tr("Segment %1").arg(m_segments->count()));
    m_segments->setItemText(0, tr("All segments (%1)").arg(count));
    m_segments->setCurrentIndex(segment.value_or(0));
    m_up->setEnabled(segment > 1);
    m_down->setEnabled(segment && *segment < count);
    m_add->setEnabled(count < limits::segments);
    m_remove->setEnabled(count > 1);

    for (const SegmentField field : segmentFields) {
        const auto &[slider, number] = m_controls[static_cast<int>(field)];
        const float value = segmentValue(*group, segment, field);
        slider->showValue(value);
        number->setValue(value);
        number->setMixed(!segment && field != SegmentField::Length && isMixed(*group, field));
        slider->setEnabled(count > 0);
        number->setEnabled(count > 0);
    }
}

} // namespace furiko
