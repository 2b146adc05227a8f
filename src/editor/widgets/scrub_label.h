#pragma once

#include "widgets/controls.h"

namespace furiko {

/// The caption of a number, which changes it when dragged sideways. Esc cancels the drag.
class ScrubLabel : public ElidedLabel
{
    Q_OBJECT

public:
    explicit ScrubLabel(const QString &text);

signals:
    void began();
    /// To the right of the press.
    void moved(qreal pixels);
    void finished();
    void cancelled();

protected:
    bool event(QEvent *event) override;

private:
    std::optional<qreal> m_pressedAt;
    bool m_dragging = false;
};

} // namespace furiko
