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

    /// Returns the textures of the model on show, or an empty list until all of them are decoded.
    Textures ready() const;
    /// Work that nobody has asked for waits while this holds, since it would decode the textures itself.
    bool areMissing() const;
    bool isLoading() const { return !m_task.expired(); }

signals:
    void loaded();
    /// This is emitted when a texture is damaged, or when the user has cancelled the loading.
    void fellShort(const QString &text);

private:
    void start();

    Session &m_session;
    TaskRunner::Handle m_task;
    bool m_isCancelled = false;
};

} // namespace furiko
