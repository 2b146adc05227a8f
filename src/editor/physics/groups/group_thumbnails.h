#pragma once

#include "furiko/document/document.h"
#include "session/task_runner.h"

#include <QImage>

#include <unordered_map>

namespace furiko {

class Session;

/// Holds a small picture of what each group moves. The pictures are drawn in the background when the art or
/// the outputs change.
class GroupThumbnails : public QObject
{
    Q_OBJECT

public:
    GroupThumbnails(Session &session, QObject *parent);

    static QSize size();
    /// Returns the group's picture, which is null until it is drawn or if the group moves no art.
    QImage of(GroupKey key) const;

signals:
    void changed();

private:
    void refresh();

    Session &m_session;
    std::optional<Shared<Model>> m_model;
    std::vector<std::pair<GroupKey, std::string>> m_outputs;
    std::unordered_map<GroupKey, QImage> m_images;
    TaskRunner::Handle m_task;
};

} // namespace furiko
