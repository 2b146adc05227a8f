#include "help/tour.h"

#include "app/settings.h"
#include "look/flat_style.h"
#include "look/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QRegion>
#include <QToolButton>

namespace furiko {

Tour::Tour(QWidget *window)
    : Card(window)
    , m_steps{{tr("Model"), tr("This is the stage. Move the mouse over it, drag to pull, and click a lock of "
                               "hair to find the group that swings it.")},
              {tr("Pendulum"), tr("This is that group's pendulum. Drag it sideways, or move a slider under "
                                  "it and watch the curve follow.")},
              {tr("Library"), tr("The Library has ready swings. Point at one to try it on the model.")},
              {tr("Bounce"),
               tr("Too wobbly? Amount, Speed and Bounce change the selected groups in a client's words.")},
              {tr("Compare"), tr("Compare plays an earlier version beside this one. The menu next to it "
                                 "makes a clip of both.")},
              {tr("Export…"), tr("Export when it feels right. F1 opens the manual.")}}
    , m_text(plainLabel())
    , m_count(captionLabel({}))
    , m_next(textButton({}))
    , m_ring(new QWidget(window))
{
    setAccessibleName(tr("Tour"));
    m_text->setWordWrap(true);
    QToolButton *skip = textButton(tr("Skip the Tour"));
    skip->setAutoRaise(true);
    setLayout(columnOf({m_text, rowOf({m_count, nullptr, skip, m_next})}, 10));
    layout()->setContentsMargins(14, 12, 12, 10);
    setFixedWidth(fieldWidth(42));
    m_ring->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_ring->installEventFilter(this);
    m_ring->hide();
    hide();
    connect(m_next, &QToolButton::clicked, this, [this] { showStep(m_step + 1); });
    connect(skip, &QToolButton::clicked, this, &Tour::end);
}

void Tour::start()
{
    showStep(0);
}

void Tour::end()
{
    if (isVisible())
        showStep(static_cast<int>(m_steps.size()));
}

/// A step whose control is not on screen is passed over.
void Tour::showStep(int step)
{
    if (m_target)
        m_target->removeEventFilter(this);
    m_target.clear();
    const QWidgetList widgets = parentWidget()->findChildren<QWidget *>();
    for (m_step = step; m_step < m_steps.size() && !m_target; m_step += m_target ? 0 : 1) {
        const auto found = std::ranges::find_if(widgets, [this](const QWidget *widget) {
            return widget->isVisible() && widget->accessibleName() == m_steps[m_step].control;
        });
        m_target = found == widgets.end() ? nullptr : *found;
    }
    setVisible(m_target);
    m_ring->setVisible(m_target);
    if (!m_target)
        return settings::hasSeenTour.set(true);
    m_target->installEventFilter(this);
    m_text->setText(m_steps[m_step].text);
    m_count->setText(tr("%1 of %2").arg(m_step + 1).arg(m_steps.size()));
    m_next->setText(m_step + 1 < m_steps.size() ? tr("Next") : tr("Done"));
    place();
}

void Tour::place()
{
    constexpr int gap = 12;
    const QRect target(m_target->mapTo(parentWidget(), QPoint()), m_target->size()),
        room = parentWidget()->rect().adjusted(gap, gap, -gap, -gap);
    resize(width(), heightForWidth(width()));
    const bool isLarge = target.width() > 3 * width() / 2 && target.center().x() < 0.6 * room.width();
    const int left = isLarge                                   ? target.left() + gap
                     : target.center().x() > room.center().x() ? target.left() - width() - gap
                                                               : target.right() + fieldWidth(10);
    move(std::max(room.left(), std::min(left, room.right() - width())),
         std::max(room.top(), std::min(target.top() + (isLarge ? gap : 0),
                                       room.bottom() - height() - 2 * controlHeight())));
    m_ring->setGeometry(target.adjusted(-3, -3, 3, 3));
    m_ring->setMask(QRegion(m_ring->rect()) - QRegion(m_ring->rect().adjusted(4, 4, -4, -4)));
    m_ring->raise();
    raise();
}

bool Tour::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_ring && event->type() == QEvent::Paint) {
        QPainter painter(m_ring);
        for (const int inset : {0, 1})
            paintBox(painter, m_ring->rect().adjusted(inset, inset, -inset, -inset), {},
                     accentColor(palette()), 6);
    } else if (watched == m_target
               && (event->type() == QEvent::Move || event->type() == QEvent::Resize
                   || event->type() == QEvent::Show)) {
        m_ring->show();
        place();
    } else if (watched == m_target && event->type() == QEvent::Hide) {
        m_ring->hide();
    }
    return false;
}

} // namespace furiko
