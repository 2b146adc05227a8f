#pragma once

#include "session/session.h"
#include "widgets/banner.h"

namespace furiko {

/// The strip over the preview that says what came of opening or writing a file.
class FileNews : public Banner
{
    Q_OBJECT

public:
    explicit FileNews(Session &session);

    /// Logs what was done, and puts the gravest of the notes where it cannot be missed.
    void report(const QString &done, const Diagnostics &notes, QList<Offer> offers = {});

signals:
    void logWanted();
    void modelWanted();
    void checkWanted();
    void exportWanted();

private:
    Session &m_session;
};

} // namespace furiko
