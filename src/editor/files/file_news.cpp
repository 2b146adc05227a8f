#include "files/file_news.h"

#include "look/text.h"

#include <algorithm>

namespace furiko {

FileNews::FileNews(Session &session)
    : m_session(session)
{
    connect(&session, &Session::documentReplaced, this, &Banner::dismiss);
}

void FileNews::report(const QString &done, const Diagnostics &notes, QList<Offer> offers)
{
    m_session.tell(done);
    if (notes.empty())
        return;
    Diagnostic gravest = *std::ranges::max_element(notes, {}, [](const Diagnostic &note) {
        return std::pair(note.message.severity, note.message == editsOverwritten);
    });
    gravest.place.file = gravest.place.file.filename();
    QString text = wording(gravest);
    if (gravest.message.code == "model-unreadable" || gravest.message == modelNotFound)
        offers.append({tr("Locate the Model…"), [this] { emit modelWanted(); }});
    if (gravest.message == editsOverwritten)
        offers.append({tr("Write Them Again"), [this] { emit exportWanted(); }});
    if (const int others = static_cast<int>(notes.size()) - 1; others > 0) {
        text = tr("%1 (and %n more)", nullptr, others).arg(text);
        offers.append({tr("Show All"), [this] { emit logWanted(); }});
    }
    tell(gravest.message.severity, text, offers);
}

} // namespace furiko
