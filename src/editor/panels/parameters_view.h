#pragma once

#include <QTreeView>

namespace furiko {

struct Context;
class ParametersModel;

/// The sliders of the Parameters panel. Only the rows in sight cost anything, however many a model has.
class ParametersView : public QTreeView
{
    Q_OBJECT

public:
    explicit ParametersView(Context &context);

    void setSearch(const QString &text);
    void reveal(const std::string &id);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void repaintChangedRows();
    void slideTo(qreal x);
    void setPose(int parameter, float value);
    void selectDriver(int parameter);
    void editRange(int parameter);

    Context &m_context;
    ParametersModel *m_model;
    QPersistentModelIndex m_sliding;
    float m_valueBeforeSlide = 0;
    std::vector<float> m_shownValues;
};

} // namespace furiko
