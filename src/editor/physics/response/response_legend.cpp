#include "physics/response/response_legend.h"

#include "furiko/tuning/fit.h"
#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/session.h"
#include "widgets/parameter_picker.h"

#include <QMouseEvent>
#include <QPainter>

namespace furiko {

ResponseLegend::ResponseLegend(Session &session)
    : m_session(session)
{
    setAccessibleName(tr("Peaks and settle times"));
    setToolTip(plainTip(
        tr("Peak: the farthest that the output goes before it is clamped, against the parameter's end.\n"
           "Settles: how long after the release it stays within 5% of its half range.")));
    setFont(smallFont(font()));
}

QString ResponseLegend::peakText(const OutputResponse &output)
{
    return tr("peak %1%").arg(shortNumber(std::min(output.peakPercent, 9999.0f), 0));
}

QString ResponseLegend::settleText(const OutputResponse &output)
{
    return output.settleTime ? tr("settles in %1 s").arg(*output.settleTime, 0, 'f', 2)
                             : tr("still swinging");
}

void ResponseLegend::showResponse(Shared<Response> response)
{
    m_response = std::move(response);
    setFixedHeight(static_cast<int>(m_response->outputs.size()) * lineHeight());
    QStringList lines;
    for (const OutputResponse &output : m_response->outputs)
        lines.append(
            tr("%1: %2, %3").arg(toQString(output.parameter.label()), peakText(output), settleText(output)));
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

void ResponseLegend::paintEvent(QPaintEvent *event)
{
    const int settleWidth = std::max(fontMetrics().horizontalAdvance(settleText({.settleTime = 0})),
                                     fontMetrics().horizontalAdvance(settleText({})))
                            + 8;
    const int peakWidth = fontMetrics().horizontalAdvance(peakText({.peakPercent = 1000})) + 4;
    const QColor warning = severityColor(palette(), Severity::Warning);
    QPainter painter(this);
    for (int i = 0; i < std::ssize(m_response->outputs); ++i) {
        const OutputResponse &output = m_response->outputs[i];
        const QRect line(0, i * lineHeight(), width() - 5, lineHeight());
        if (!line.intersects(event->rect()))
            continue;
        const OutputLook look(i, palette());
        if (m_session.selection().output == i)
            paintBox(painter, line.adjusted(0, 0, 5, 0), withAlpha(look.color(), 0.14f));
        look.paintMark(painter, QPointF(10, line.center().y() + 1), 3.5);

        const QRect name = line.adjusted(20, 0, -settleWidth - peakWidth, 0);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(name, Qt::AlignVCenter | Qt::TextSingleLine,
                         elidedParameter(toQString(output.parameter.label()), fontMetrics(), name.width()));
        painter.setPen(clips(output.peakPercent) ? warning : mutedColor(palette()));
        painter.drawText(line.adjusted(0, 0, -settleWidth, 0), Qt::AlignRight | Qt::AlignVCenter,
                         peakText(output));
        painter.setPen(output.settleTime ? mutedColor(palette()) : warning);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, settleText(output));
    }
}

void ResponseLegend::mousePressEvent(QMouseEvent *event)
{
    m_session.toggleOutput(event->position().toPoint().y() / lineHeight());
}

} // namespace furiko
