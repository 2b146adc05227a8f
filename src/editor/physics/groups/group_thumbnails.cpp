#include "physics/groups/group_thumbnails.h"

#include "furiko/media/pictures.h"
#include "session/session.h"
#include "widgets/controls.h"

#include "look/icons.h"
#include <QApplication>

namespace furiko {

GroupThumbnails::GroupThumbnails(Session &session, QObject *parent)
    : QObject(parent)
    , m_session(session)
{
    connect(&session, &Session::documentReplaced, this, [this] {
        m_images.clear();
        m_model.reset();
    });
    connect(&session, &Session::historyChanged, this, &GroupThumbnails::refresh);
    connect(&session.textures(), &TextureLoader::loaded, this, &GroupThumbnails::refresh);
}

QSize GroupThumbnails::size()
{
    return {controlHeight() + 7, controlHeight() + 3};
}

QImage GroupThumbnails::of(GroupKey key) const
{
    const auto found = m_images.find(key);
    return found == m_images.end() ? QImage() : found->second;
}

void GroupThumbnails::refresh()
{
    const Document &document = m_session.committed();
    std::vector<std::pair<GroupKey, std::string>> outputs;
    for (const Shared<GroupEntry> &entry : document.groups) {
        for (const Output &output : entry->group->outputs)
            outputs.emplace_back(entry->key, output.parameter);
    }
    if (!document.loadedModel() || m_session.textures().areMissing()
        || (m_model && m_model->sharesWith(*document.model->loaded) && outputs == m_outputs))
        return;
    m_model = document.model->loaded;
    m_outputs = std::move(outputs);

    constexpr int detail = 3; // Enough for any display, and smooth edges on a plain one.
    const PictureSize pixels{size().width() * detail, size().height() * detail};
    m_session.tasks().cancel(m_task);
    m_task = m_session.tasks().start<std::vector<Image>>(
        this, {}, [=](const Progress &progress) { return renderThumbnails(document, pixels, progress); },
        [this, keys = document.keys()](const Result<std::vector<Image>> &images) {
            if (!images)
                return;
            m_images.clear();
            for (std::size_t i = 0; i < keys.size(); ++i) {
                if (const Image &image = (*images)[i]; image.width > 0)
                    m_images[keys[i]] = toQImage(image).scaled(
                        size() * qApp->devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            }
            emit changed();
        });
}

} // namespace furiko
