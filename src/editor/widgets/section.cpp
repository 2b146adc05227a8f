#include "widgets/section.h"

#include "app/settings.h"
#include "look/icons.h"
#include "look/theme.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace furiko {

Section::Section(const QString &title, const QString &key, bool unfoldedAtFirst)
    : m_title(textButton(title, "unfolded"))
    , m_tools(rowOf({}, 2))
    , m_head(rowOf({m_title, nullptr, m_tools}, 3))
    , m_body(new QWidget)
    , m_key(key)
{
    setObjectName(key);
    m_title->setAutoRaise(true);
    m_title->setFont(boldFont(font()));
    connect(m_title, &QToolButton::clicked, this, [this] { setUnfolded(!isUnfolded()); });

    QBoxLayout *column = columnOf({m_head, m_body}, 2);
    column->setStretch(1, 1);
    column->addStretch();
    column->setContentsMargins(0, 4, 0, 4);
    setLayout(column);
    showUnfolded(settings::isUnfolded(key, unfoldedAtFirst));
}

bool Section::isUnfolded() const
{
    return !m_body->isHidden();
}

void Section::setUnfolded(bool unfolded)
{
    if (unfolded == isUnfolded())
        return;
    showUnfolded(unfolded);
    settings::setUnfolded(m_key, unfolded);
    emit toggled();
}

void Section::showUnfolded(bool unfolded)
{
    m_body->setVisible(unfolded);
    m_title->setIcon(icon(unfolded ? "unfolded" : "folded"));
    m_title->setAccessibleDescription(unfolded ? tr("Unfolded") : tr("Folded"));
}

void Section::addTool(QWidget *tool)
{
    m_tools->addWidget(tool);
}

void Section::setHeadings(QWidget *headings)
{
    delete m_head->takeAt(1);
    m_head->addStretch(1);
    m_head->addWidget(headings);
    connect(this, &Section::toggled, headings, [this, headings] { headings->setVisible(isUnfolded()); });
}

void Section::setBody(QLayout *layout)
{
    m_body->setLayout(layout);
}

void Section::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(0, 0, width(), 1,
                            mixed(palette().color(QPalette::Window), lineColor(palette()), 0.6f));
}

} // namespace furiko
