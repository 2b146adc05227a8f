#include "widgets/banner.h"

#include "look/flat_style.h"
#include "look/icons.h"
#include "look/theme.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace furiko {

Banner::Banner(Closing closing)
    : m_label(plainLabel())
    , m_buttons(rowOf({}))
{
    m_label->setWordWrap(true);
    m_label->setMinimumWidth(1); // A long word is cut off rather than make the panel wider.
    QBoxLayout *row = rowOf({m_label, m_buttons}, 6);
    row->setStretch(0, 1);
    row->setContentsMargins(30, 4, 4, 4);
    if (closing == Closable) {
        QToolButton *close = iconButton("close", tr("Dismiss"));
        row->addWidget(close);
        connect(close, &QToolButton::clicked, this, [this] {
            dismiss();
            emit closedByUser();
        });
    }
    setLayout(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
}

void Banner::tell(Severity severity, const QString &text, const QList<Offer> &offers)
{
    m_severity = severity;
    m_offers = offers;
    m_label->setText(text);
    setAccessibleName(text);
    for (int i = 0; i < std::max<qsizetype>(offers.size(), m_buttons->count()); ++i) {
        if (i == m_buttons->count()) {
            QToolButton *button = textButton({});
            m_buttons->addWidget(button);
            connect(button, &QToolButton::clicked, this, [this, i] {
                const Offer offer = m_offers[i];
                dismiss();
                offer.act();
            });
        }
        auto *button = static_cast<QToolButton *>(m_buttons->itemAt(i)->widget());
        button->setText(offers.value(i).text);
        button->setVisible(i < offers.size());
    }
    show();
    update();
}

void Banner::dismiss()
{
    hide();
    m_offers.clear();
    m_label->clear();
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(),
             mixed(palette().color(QPalette::Window), severityColor(palette(), m_severity), 0.15f),
             mixed(palette().color(QPalette::Window), severityColor(palette(), m_severity), 0.5f));
    severityIcon(m_severity).paint(&painter, QRect(8, (height() - 16) / 2, 16, 16));
}

} // namespace furiko
