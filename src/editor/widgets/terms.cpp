#include "widgets/terms.h"

#include "furiko/tuning/test_takes.h"
#include "look/text.h"
#include "widgets/controls.h"

#include <QToolButton>

namespace furiko {

namespace {

constexpr NumberRange notNegative(float step)
{
    return {0, NumberRange::huge, step};
}

} // namespace

Term Terms::of(SegmentField field)
{
    switch (field) {
    case SegmentField::Length:
        return {tr("Length"), tr("Radius: longer swings more slowly"), notNegative(0.1f), {0.5f, 60, 0.1f}};
    case SegmentField::Mobility:
        return {
            tr("Mobility"), tr("Mobility: higher keeps swinging longer"), notNegative(0.01f), {0, 1, 0.01f}};
    case SegmentField::Delay:
        return {
            tr("Reaction speed"), tr("Delay: higher reacts sooner"), notNegative(0.01f), {0.05f, 3, 0.01f}};
    case SegmentField::Acceleration:
        break;
    }
    return {tr("Convergence speed"),
            tr("Acceleration: higher pulls back down harder"),
            notNegative(0.01f),
            {0, 5, 0.01f}};
}

Term Terms::influence()
{
    return {tr("Influence"), tr("Weight, in percent"), {0, 100, 1}};
}

Term Terms::scale()
{
    return {tr("Scale"), tr("Scale: parameter units per radian"), {.step = 0.1f}};
}

Term Terms::invert()
{
    return {tr("Invert"), tr("Invert (Reflect): the other way round"), {}};
}

Term Terms::pendulumNumber()
{
    return {tr("Pendulum no."),
            tr("Pendulum no. (VertexIndex): the segment whose angle is read"),
            {1, 1, 1, true}};
}

QString Terms::nameOf(Origin origin)
{
    const std::array names{tr("custom"), tr("preset"), tr("skeleton"), tr("swing"), tr("simulation")};
    return names[static_cast<int>(origin)];
}

QString Terms::nameOf(TestMotion motion)
{
    return translated(testMotionName(motion));
}

QString Terms::frameRate(float fps)
{
    return fps == unlimitedFps ? tr("Unlimited") : tr("%1 fps").arg(shortNumber(fps, 2));
}

QString Terms::stateOf(const GroupEntry &entry, const GroupStatus &status)
{
    switch (status.state) {
    case GroupState::Off:
        return tr("off");
    case GroupState::Invalid:
        return status.isDangling ? tr("incomplete") : tr("invalid");
    case GroupState::Replaced:
        return tr("replaced");
    case GroupState::Active:
        break;
    }
    return entry.isModified() ? tr("modified") : QString();
}

NumberField *fieldFor(const Term &term, int digits)
{
    auto *field = new NumberField(term.name, digits, term.typed);
    field->setToolTip(plainTip(term.tip));
    return field;
}

QToolButton *invertButton()
{
    QToolButton *button = iconButton("invert", Terms::invert().name);
    button->setToolTip(plainTip(Terms::invert().tip));
    button->setCheckable(true);
    return button;
}

} // namespace furiko
