#include "session/texture_loader.h"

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

bool TextureLoader::areMissing() const
{
    const Model *model = m_session.committed().loadedModel();
    return model && !areDecoded(model->textures);
}

void TextureLoader::start()
{
    {
        const QSignalBlocker quiet(this); // It is not the user who cancels.
        m_session.tasks().cancel(m_task);
    }
    m_isCancelled = false;
    if (!areMissing())
        return;
    const auto decode = [textures = m_session.committed().loadedModel()->textures](Progress &progress) {
        return faultsFoundBy([&] { decodeAll(textures, progress); }, textures);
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
            if (faults && areMissing()) // The model was read again meanwhile.
                start();
        });
}

} // namespace furiko
