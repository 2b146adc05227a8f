#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace furiko {

class ModelView;
class Session;

/// How the model is shown: the commands that the menu bar and the preview share. Choices are remembered.
class ViewActions : public QObject
{
    Q_OBJECT

public:
    ViewActions(const Session &session, ModelView &view);

    void fillMenu(QMenu *menu) const;

    QAction *const fit;
    QAction *const zoomIn;
    QAction *const zoomOut;
    QAction *const outlines;
    QAction *const openGl;
    QMenu *const backgroundMenu;
};

} // namespace furiko
