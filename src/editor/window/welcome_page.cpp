#include "window/welcome_page.h"

#include "app/settings.h"
#include "look/text.h"
#include "widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>
#include <QToolButton>

namespace furiko {

WelcomePage::WelcomePage(const QList<QAction *> &actions)
{
    auto *logo = new QLabel;
    logo->setPixmap(QIcon(QStringLiteral(":/icons/furiko.png")).pixmap({72, 72}, devicePixelRatio()));
    QLabel *title = plainLabel(QStringLiteral("Furiko"));
    QFont large = boldFont(font());
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 2.2);
    title->setFont(large);
    QLabel *advice =
        hintLabel(tr("Open a physics3.json, a model, layered art or a project, or drop one here."));
    advice->setWordWrap(false);

    QBoxLayout *buttons = rowOf({nullptr}, 8);
    for (QAction *action : actions) {
        auto *button = new QPushButton(action->iconText());
        button->setMinimumSize(fieldWidth(16), controlHeight() + 8);
        button->setDefault(action == actions.front());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    QBoxLayout *recent = columnOf({}, 0);
    for (const QString &path : settings::recentFiles().mid(0, 6)) {
        if (recent->count() == 0)
            recent->addWidget(captionLabel(tr("Recent")), 0, Qt::AlignHCenter);
        QToolButton *button = textButton(plainCaption(QFileInfo(path).fileName()));
        button->setToolTip(plainTip(path));
        connect(button, &QToolButton::clicked, this, [this, path] { emit fileChosen(path); });
        recent->addWidget(button, 0, Qt::AlignHCenter);
    }

    QBoxLayout *column = columnOf({nullptr, logo, title, advice, buttons, recent, nullptr, nullptr}, 14);
    for (QLabel *label : {logo, title, advice})
        label->setAlignment(Qt::AlignCenter);
    setLayout(column);
}

} // namespace furiko
