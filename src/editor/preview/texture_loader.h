#pragma once

#include "furiko/core/texture.h"
#include "session/task_runner.h"

namespace furiko {

class Session;

/// Decodes the textures of a model that was opened without them, while the user gets on with its physics.
class TextureLoader : public QObject
{
    Q_OBJECT

public:
    explicit TextureLoader(Session &session);

    /// Those of the model on show, or none while they are not all in.
    Textures ready() const;
    bool isLoading() const { return !m_task.expired(); }

signals:
    void loaded();
    /// Some are damaged, or the user would not wait.
    void fellShort(const QString &text);

private:
    void start();

    Session &m_session;
    TaskRunner::Handle m_task;
    bool m_isCancelled = false;
};

} // namespace furiko
