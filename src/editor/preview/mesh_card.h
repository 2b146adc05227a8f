#pragma once

#include "furiko/rig/rig.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;

namespace furiko {

class Session;

/// "What moves this?": the parameters that shape one mesh, those that physics drives first. It floats in a
/// corner of the preview.
class MeshCard : public QWidget
{
    Q_OBJECT

public:
    MeshCard(Session &session, QWidget *parent);

    void showMesh(const Rig &rig, int index, std::vector<int> parameters);

signals:
    void closed();
    void swingWanted();
    void parameterWanted(const QString &id);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();
    void choose(int parameter);

    Session &m_session;
    QLabel *m_title;
    QLabel *m_caption;
    QTreeWidget *m_list;
    QToolButton *m_swing;
    std::vector<int> m_parameters;
};

} // namespace furiko
