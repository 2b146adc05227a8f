#pragma once

#include "furiko/playback/take_playing.h"
#include "furiko/render/cpu_renderer.h"
#include "furiko/rig/poser.h"
#include "furiko/tuning/variations.h"
#include "session/task_runner.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace furiko {

class ModelView;
class Session;
class TakeSelector;

/// Plays the selected groups nine times side by side, over speed and bounce. A click takes one, and makes it
/// the middle of a finer grid.
class VariationsView : public QWidget
{
    Q_OBJECT

public:
    VariationsView(Session &session, const TakeSelector &takes, const ModelView &model);

    bool isReady() const { return !m_cells.empty() && m_task.expired(); }
    QRect cellRect(int cell) const;

signals:
    void finished();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    struct Cell {
        Adjustment adjustment;
        BakedTake played;
    };

    struct Grid {
        std::vector<Cell> cells;
        Box framing;
    };

    static Grid gridFor(const Document &document, GroupKeys keys, const std::optional<Shared<Take>> &take,
                        float spread, Progress &progress);
    void refresh();
    void paintCell(QPainter &painter, int cell);
    std::optional<int> cellAt(const QPoint &point) const;

    Session &m_session;
    const TakeSelector &m_takes;
    const ModelView &m_model;
    std::vector<GroupKey> m_keys;
    float m_spread = 1;
    std::vector<Cell> m_cells;
    Box m_framing;
    Poser m_poser;
    CpuRenderer m_renderer;
    std::optional<int> m_hovered;
    TaskRunner::Handle m_task;
    QTimer m_frames;
    QElapsedTimer m_clock;
};

} // namespace furiko
