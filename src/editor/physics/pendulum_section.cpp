#include "physics/pendulum_section.h"

#include "app/context.h"
#include "look/text.h"
#include "physics/pendulum_canvas.h"
#include "physics/preset_buttons.h"
#include "widgets/controls.h"
#include "widgets/value_slider.h"

#include <QGridLayout>
#include <QToolButton>

namespace furiko {

PendulumSection::PendulumSection(Context &context, QAction *still)
    : Section(tr("Pendulum"), QStringLiteral("pendulum"))
    , m_session(context.session)
    , m_canvas(new PendulumCanvas(context, still))
    , m_segments(new ChoiceBox(tr("Segment to edit")))
    , m_up(iconButton("up", tr("Move the segment up")))
    , m_down(iconButton("down", tr("Move the segment down")))
    , m_add(iconButton("add", tr("Add a segment")))
    , m_remove(iconButton("remove", tr("Delete the selected or last segment")))
{
    addTool(new PresetButtons(context, PresetKind::Pendulum));
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(2);
    for (const SegmentField field : segmentFields)
        addControl(grid, field);
    setBody(columnOf({m_canvas, makeSegmentBar(), grid}));
    connect(&m_session, &Session::changed, this, &PendulumSection::refresh);
    refresh();
}

void PendulumSection::setCanvasHeight(int height)
{
    m_canvas->setWantedHeight(height);
}

QLayout *PendulumSection::makeSegmentBar()
{
    m_segments->addItem(tr("All segments"));
    m_segments->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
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
    QLabel *label = plainLabel(term.name);
    label->setToolTip(plainTip(term.tip));
    grid->addWidget(label, row, 0);
    grid->addWidget(slider, row, 1);
    grid->addWidget(number, row, 2);

    const auto setTo = [this, field](float value) {
        return [=, segment = m_session.selection().segment](Group group) {
            return setSegmentValue(std::move(group), segment, field, value);
        };
    };
    const auto commit = [=, this](float value) { m_session.editSelected(term.undoName, setTo(value)); };
    connect(slider, &ValueSlider::previewed, this,
            [=, this](float value) { m_session.previewSelected(setTo(value)); });
    connect(slider, &ValueSlider::cancelled, &m_session, &Session::cancelPreview);
    connect(slider, &ValueSlider::committed, this, commit);
    connect(number, &NumberField::committed, this, commit);
}

void PendulumSection::addSegment()
{
    const SegmentChoice segment = m_session.selection().segment;
    m_session.editSelected(tr("Add Segment"),
                           [&](Group group) { return furiko::addSegment(std::move(group), segment); });
    if (segment)
        m_session.selectSegment(*segment + 1);
}

void PendulumSection::removeSegment()
{
    const SegmentChoice segment = m_session.selection().segment;
    m_session.editSelected(tr("Delete Segment"),
                           [&](Group group) { return furiko::removeSegment(std::move(group), segment); });
    if (segment)
        m_session.selectSegment(std::max(1, *segment - 1));
}

void PendulumSection::moveSegment(int direction)
{
    const int segment = *m_session.selection().segment;
    m_session.editSelected(tr("Move Segment"), [&](Group group) {
        return furiko::moveSegment(std::move(group), segment, direction);
    });
    m_session.selectSegment(segment + direction);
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
