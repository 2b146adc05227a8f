#include "physics/wiring/output_row.h"

#include "furiko/tuning/fit.h"
#include "look/flat_style.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/parameter_picker.h"
#include "widgets/terms.h"

#include "furiko/commands/pendulum_commands.h"
#include <QBoxLayout>
#include <QPainter>

namespace furiko {

namespace {

/// The output's mark, as a button that shows its fan.
class OutputDot : public QToolButton
{
public:
    explicit OutputDot(int index)
        : m_index(index)
    {
        setAutoRaise(true);
        setCheckable(true);
        setFixedSize(controlHeight() - 3, controlHeight());
    }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        QToolButton::paintEvent(event);
        QPainter painter(this);
        OutputLook(m_index, palette()).paintMark(painter, QRectF(rect()).center(), 5);
    }

private:
    int m_index;
};

} // namespace

ParameterPicker *pickOutput(QWidget *anchor, const Session &session)
{
    const Document &document = session.document();
    return new ParameterPicker(
        anchor, outputChoices(document, session.status(), *session.selection().current), !document.model);
}

OutputRow::OutputRow(Session &session, int index)
    : m_session(session)
    , m_index(index)
    , m_dot(new OutputDot(index))
    , m_parameter(new ParameterButton)
    , m_number(fieldFor(Terms::pendulumNumber(), numberDigits))
    , m_scale(fieldFor(Terms::scale(), scaleDigits))
    , m_invert(invertButton())
    , m_translation(new Banner(Banner::Lasting))
{
    m_dot->setAccessibleName(tr("Show the range fan"));
    m_dot->setToolTip(m_dot->accessibleName());
    QToolButton *remove = iconButton("close", tr("Remove output"));
    QBoxLayout *row = rowOf({m_dot, m_parameter, m_number, m_scale, m_invert, remove}, 3);
    row->insertSpacing(4, fieldWidth(reachDigits) + 3);
    setLayout(columnOf({row, m_translation}, 2));

    connect(m_dot, &QToolButton::clicked, this, [this] { m_session.toggleOutput(m_index); });
    connect(m_parameter, &QPushButton::clicked, this, [this] {
        connect(pickOutput(m_parameter, m_session), &ParameterPicker::picked, this,
                [this](const std::string &id) {
                    m_session.run(
                        SetOutput{{*m_session.selection().current}, m_index + 1, {&Output::parameter, id}});
                });
    });
    connect(m_number, &NumberField::committed, this,
            [this](float number) { set({&Output::vertex, qRound(number)}); });
    connect(m_scale, &NumberField::committed, this, [this](float scale) { set({&Output::scale, scale}); });
    connect(m_invert, &QToolButton::clicked, this, [this](bool on) { set({&Output::reflect, on}); });
    connect(remove, &QToolButton::clicked, this, [this] {
        m_session.selectOutput({});
        m_session.editSelected(DeleteOutput{.output = m_index + 1});
    });
}

void OutputRow::set(const Patch<Output> &values)
{
    m_session.editSelected(SetOutput{{}, m_index + 1, values});
}

void OutputRow::refresh()
{
    const Group &group = *m_session.currentGroup();
    const Output &output = group.outputs[m_index];
    m_dot->setChecked(m_session.selection().output == m_index);
    m_parameter->showParameter(output.parameter, *m_session.document().parameters);
    m_number->setRange({1, static_cast<float>(std::max(1, group.segmentCount())), 1, true});
    m_number->setValue(static_cast<float>(output.vertex));
    m_scale->setValue(output.scale);
    m_invert->setChecked(output.reflect);
    if (output.type == Channel::Angle) {
        m_translation->dismiss();
    } else {
        m_translation->tell(Severity::Warning, tr("A translation output always gives 0."),
                            {{tr("Make It Angle"), [this] { set({&Output::type, Channel::Angle}); }}});
    }
}

void OutputRow::showReach(float percent)
{
    percent = std::isfinite(percent) ? std::min(percent, 9999.0f) : 9999;
    if (qRound(std::exchange(m_reach, percent)) == qRound(percent))
        return;
    setAccessibleDescription(tr("max %1%").arg(qRound(percent)));
    update(reachRect());
}

QRect OutputRow::reachRect() const
{
    return {m_scale->geometry().right() + 6, m_scale->y(), fieldWidth(reachDigits) - 4, m_scale->height()};
}

void OutputRow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setFont(smallFont(font()));
    const QRect room = reachRect();
    const QColor warning = severityColor(palette(), Severity::Warning);
    painter.setPen(clips(m_reach) ? warning : mutedColor(palette()));
    painter.drawText(room.adjusted(0, 0, 0, -4), Qt::AlignRight | Qt::AlignVCenter,
                     tr("%1%").arg(qRound(m_reach)));
    QRectF bar(room.left(), room.bottom() - 3, room.width(), 3);
    paintBox(painter, bar, withAlpha(lineColor(palette()), 0.7f), {}, 1.5);
    bar.setWidth(bar.width() * std::min(m_reach, 100.0f) / 100);
    paintBox(painter, bar, clips(m_reach) ? warning : OutputLook(m_index, palette()).color(), {}, 1.5);
}

} // namespace furiko
