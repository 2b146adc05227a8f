#include "window/welcome_page.h"

#include "actions/action_registry.h"
#include "app/settings.h"
#include "furiko/formats/image/png.h"
#include "furiko/media/pictures.h"
#include "furiko/storage/write.h"
#include "look/flat_style.h"
#include "look/icons.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QFontInfo>
#include <QIcon>
#include <QImage>
#include <QLabel>
#include <QPainter>
#include <QPixmap>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace furiko {

namespace {

constexpr int pictureSide = 150;

/// Returns the picture that was kept for a file, or a pendulum if it has none.
QPixmap recentPicture(const QString &path, const QPalette &palette)
{
    QPixmap tile(2 * pictureSide, 2 * pictureSide);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    paintBox(painter, tile.rect(), mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.16f),
             {}, 10);
    if (const QImage picture(pathText(settings::pictureOf(path))); !picture.isNull())
        painter.drawImage(tile.rect().adjusted(8, 16, -8, 0), picture);
    else
        icon("physics").paint(&painter, tile.rect().adjusted(100, 100, -100, -100), Qt::AlignCenter,
                              QIcon::Disabled);
    return tile;
}

} // namespace

WelcomePage::WelcomePage(const ActionRegistry &actions)
{
    auto *logo = new QLabel;
    logo->setPixmap(QIcon(QStringLiteral(":/icons/furiko.png")).pixmap({72, 72}, devicePixelRatio()));
    QLabel *title = plainLabel(QStringLiteral("Furiko"));
    QFont large = boldFont(font());
    large.setPointSizeF(QFontInfo(large).pointSizeF() * 2.4);
    title->setFont(large);
    QLabel *advice =
        hintLabel(tr("Open a physics3.json, a model, layered art or a project, or drop one here."));
    advice->setWordWrap(false);
    advice->setAlignment(Qt::AlignCenter);

    QBoxLayout *buttons = rowOf({nullptr}, 8);
    for (const char *id : {"file.open", "file.demo", "help.tutorial", "file.new"}) {
        auto *button = new QPushButton(actions[id]->iconText());
        button->setMinimumSize(fieldWidth(17), controlHeight() + 12);
        button->setDefault(buttons->count() == 1);
        connect(button, &QPushButton::clicked, actions[id], &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    setLayout(columnOf(
        {nullptr, rowOf({nullptr, logo, title, nullptr}, 14), advice, buttons, makeRecentFiles(), nullptr},
        20));
}

QLayout *WelcomePage::makeRecentFiles()
{
    constexpr int mostShown = 6;
    QBoxLayout *row = rowOf({nullptr}, 8);
    row->setContentsMargins(0, 20, 0, 0);
    for (const QString &path : settings::recentFiles().mid(0, mostShown)) {
        const QString name = QFileInfo(path).fileName();
        auto *button = new QToolButton;
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIcon(recentPicture(path, palette()));
        button->setIconSize({pictureSide, pictureSide});
        button->setText(plainCaption(fontMetrics().elidedText(name, Qt::ElideMiddle, pictureSide - 6)));
        button->setAccessibleName(name);
        button->setToolTip(plainTip(path));
        connect(button, &QToolButton::clicked, this, [this, path] { emit fileChosen(path); });
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

void keepPicturesOfRecentFiles(Session &session)
{
    constexpr int delayMs = 2500; // The stage gets its first picture before this takes any time.
    auto *delay = new QTimer(&session);
    delay->setSingleShot(true);
    delay->setInterval(delayMs);
    QObject::connect(&session, &Session::filesChanged, delay, qOverload<>(&QTimer::start));
    QObject::connect(&session.textures(), &TextureLoader::loaded, delay, qOverload<>(&QTimer::start));
    delay->callOnTimeout(&session, [&session, drawn = QString()]() mutable {
        const QString latest = settings::recentFiles().value(0);
        if (!session.committed().loadedModel() || session.textures().areMissing()
            || titleOf(toPath(latest)) != session.files().title || std::exchange(drawn, latest) == latest)
            return;
        const auto draw = [model = *session.committed().model->loaded,
                           file = settings::pictureOf(latest)](Progress &) {
            writeFile(file, writePng(renderPortrait(*model, {2 * pictureSide, 2 * pictureSide})),
                      MissingFolder::Create);
            return true;
        };
        session.tasks().start<bool>(&session, {}, draw,
                                    [](const Result<bool> &) {}); // At worst the file has no picture.
    });
}

} // namespace furiko
