#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace furiko {

struct Context;

/// The commands on a model's parameters, and on the keys that the selection has on the chosen one.
class KeyActions : public QObject
{
    Q_OBJECT

public:
    KeyActions(Context &context, QWidget *window);

    void fillMenu(QMenu *menu) const;

    QAction *const addKey;
    QAction *const removeKey;
    QAction *const mirror;
    QAction *const onionSkin;
    QAction *const addParameter;
    QAction *const changeParameter;
    QAction *const removeParameter;

private:
    void refresh();
    float value() const;
    void askForParameter(std::optional<int> index);

    Context &m_context;
    QWidget *m_window;
};

} // namespace furiko
