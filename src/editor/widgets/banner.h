#pragma once

#include "furiko/core/diagnostic.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace furiko {

/// Shows a message in a tinted strip, with buttons that act on it. It is hidden while it has no message.
class Banner : public QWidget
{
    Q_OBJECT

public:
    struct Offer {
        QString text;
        std::function<void()> act;
    };

    enum Closing { Closable, Lasting };

    explicit Banner(Closing closing = Closable);

    /// Replaces the message. The banner is dismissed when the user takes one of the offers.
    void tell(Severity severity, const QString &text, const QList<Offer> &offers = {});
    void dismiss();

    QString text() const;

signals:
    void closedByUser();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Severity m_severity = Severity::Notice;
    QLabel *m_label;
    QBoxLayout *m_buttons;
    QList<Offer> m_offers;
};

} // namespace furiko
