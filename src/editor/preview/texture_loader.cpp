#include "preview/texture_loader.h"

#include "look/text.h"
#include "session/session.h"

namespace furiko {

TextureLoader::TextureLoader(Session &session)
    : m_session(session)
{
    connect(&session, &Session::documentReplaced, this, &TextureLoader::start);
    // Undoing several reloads of the model brings back textures whose pixels were given up.
    connect(&session, &Session::historyChanged, this, [this] {
        if (!isLoading() && !m_isCancelled)
            start();
    });
}

Textures TextureLoader::ready() const
{
    const Model *model = m_session.document().loadedModel();
    return model && !m_isCancelled && areDecoded(model->textures) ? model->textures : Textures();
}

void TextureLoader::start()
{
    {
        const QSignalBlocker quiet(this); // It is not the user who cancels.
        m_session.tasks().cancel(m_task);
    }
    m_isCancelled = false;
    const Model *model = m_session.committed().loadedModel();
    if (!model || areDecoded(model->textures))
        return;
    const auto decode = [textures = model->textures](Progress &progress) {
        decodeAll(textures, progress);
        return faultsOf(textures);
    };
    m_task = m_session.tasks().start<Diagnostics>(
        this, tr("Loading the textures…"), decode, [this](const Result<Diagnostics> &faults) {
            m_isCancelled = !faults && faults.error().message == cancelledByUser;
            emit loaded();
            if (m_isCancelled)
                return emit fellShort(
                    tr("The model is shown without its textures until it is opened again."));
            for (const Diagnostic &fault : faults ? *faults : Diagnostics{faults.error()})
                emit fellShort(wording(fault));
        });
}

} // namespace furiko
