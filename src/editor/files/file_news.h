#pragma once

#include "session/session.h"
#include "widgets/banner.h"

namespace furiko {

/// This banner above the preview reports the outcome of opening or writing a file.
class FileNews : public Banner
{
    Q_OBJECT

public:
    explicit FileNews(Session &session);

    /// Logs `done`, and shows the most severe of the notes in the banner.
    void report(const QString &done, const Diagnostics &notes, QList<Offer> offers = {});

signals:
    void logWanted();
    void modelWanted();
    void checkWanted();
    void clipWanted();
    void videoWanted();
    void exportWanted();

private:
    Session &m_session;
};

} // namespace furiko
