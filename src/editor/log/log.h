#pragma once

#include "furiko/core/diagnostic.h"

#include <QAbstractListModel>
#include <QTime>

#include <deque>

class QWidget;

namespace furiko {

/// Holds the messages that the editor has shown to the user since it started.
class Log : public QAbstractListModel
{
    Q_OBJECT

public:
    void add(Severity severity, const QString &text);

    void clear();

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

signals:
    void added(const QString &text);

private:
    struct Line {
        QTime time;
        Severity severity;
        QString text;
    };

    std::deque<Line> m_lines;
};

QWidget *makeLogPanel(Log &log);

} // namespace furiko
