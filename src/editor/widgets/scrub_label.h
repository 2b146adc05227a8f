#pragma once

#include "widgets/controls.h"

namespace furiko {

/// This caption changes its number when the user drags it sideways. Esc cancels the drag.
class ScrubLabel : public ElidedLabel
{
    Q_OBJECT

public:
    explicit ScrubLabel(const QString &text);

signals:
    void began();
    /// This is emitted during a drag, with the pointer's distance to the right of the press.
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
