#pragma once

#include <QTreeView>

namespace furiko {

class Animation;
class Playback;
class Session;
class ActionRegistry;
class ParametersModel;

/// Shows the sliders of the Parameters panel. Only visible rows cost time, however many a model has.
class ParametersView : public QTreeView
{
    Q_OBJECT

public:
    ParametersView(Animation &animation, const ActionRegistry &actions);

    void setSearch(const QString &text);
    void reveal(const std::string &id);

signals:
    /// This is emitted when the user wants a group for a parameter that none drives.
    void physicsWanted(const std::string &id);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QModelIndex rowOf(std::optional<int> parameter) const;
    void followSelection();
    void repaintChangedRows();
    void slideTo(qreal x);
    void setPose(int parameter, float value);
    void selectDriver(int parameter);
    void editRange(int parameter);

    Animation &m_animation;
    Session &m_session;
    Playback &m_playback;
    const ActionRegistry &m_actions;
    ParametersModel *m_model;
    QPersistentModelIndex m_sliding;
    float m_valueBeforeSlide = 0;
    std::vector<float> m_shownValues;
};

} // namespace furiko
