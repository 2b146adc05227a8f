#include "window/preferences.h"

#include "actions/action_registry.h"
#include "actions/menu_items.h"
#include "actions/shortcut_page.h"
#include "app/languages.h"
#include "app/settings.h"
#include "furiko/storage/user_settings.h"
#include "look/text.h"
#include "widgets/controls.h"
#include "widgets/slider_grid.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace furiko {

namespace {

QCheckBox *checkBoxFor(QAction *action)
{
    auto *box = new QCheckBox(action->iconText());
    box->setChecked(action->isChecked());
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
    return box;
}

} // namespace

Preferences::Preferences(ActionRegistry &actions, Page page, QMainWindow *window)
    : QDialog(window)
{
    setWindowTitle(tr("Preferences"));
    auto *tabs = new QTabBar;
    auto *pages = new QStackedWidget;
    tabs->setDrawBase(false);
    tabs->addTab(tr("General"));
    tabs->addTab(tr("Shortcuts"));
    pages->addWidget(makeGeneralPage(actions));
    pages->addWidget(new ShortcutPage(actions, menuItemsOf(*window)));
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    tabs->setCurrentIndex(page);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(columnOf({rowOf({tabs, nullptr}), pages, buttons}, 10));
    layout()->setContentsMargins(14, 12, 14, 12);
    resize(fieldWidth(96), 22 * controlHeight());
    if (page == Shortcuts)
        pages->currentWidget()->findChild<QLineEdit *>()->setFocus();
}

QWidget *Preferences::makeGeneralPage(const ActionRegistry &actions)
{
    auto *language = new ChoiceBox(tr("Language"));
    language->addItem(tr("As the System"), QString());
    for (const Language &known : languages)
        language->addItem(known.ownName, QString(known.code));
    language->setCurrentIndex(std::max(0, language->findData(settings::language())));
    language->setFixedWidth(fieldWidth(24));
    connect(language, &QComboBox::activated, this, [this, language] {
        if (language->currentData().toString() == settings::language())
            return;
        settings::language.set(language->currentData().toString());
        accept();
        emit languageChosen();
    });

    QLabel *library = new ElidedLabel;
    const auto showLibrary = [library] {
        library->setText(userCoreLibrary().empty() ? tr("None is chosen.") : pathText(userCoreLibrary()));
    };
    connect(actions["file.forgetCore"], &QAction::changed, library, showLibrary);
    showLibrary();

    QGridLayout *grid = formGrid();
    grid->setVerticalSpacing(14);
    grid->setHorizontalSpacing(20);
    const auto add = [&](const QString &name, std::initializer_list<QObject *> lines) {
        QLabel *label = plainLabel(name);
        label->setFixedHeight(controlHeight());
        const int row = grid->rowCount();
        grid->addWidget(label, row, 0, Qt::AlignTop);
        grid->addLayout(columnOf(lines), row, 1);
    };
    add(tr("Theme"), {rowOf({captionedButton(actions["window.darkTheme"]),
                             captionedButton(actions["window.lightTheme"]), nullptr})});
    add(tr("Language"), {rowOf({language, nullptr})});
    add(tr("Drawing"),
        {checkBoxFor(actions["view.openGl"]),
         hintLabel(tr("The picture is the same either way. OpenGL is quicker with a graphics card."))});
    add(QStringLiteral("Cubism Core"),
        {rowOf({captionedButton(actions["file.chooseCore"]), captionedButton(actions["file.forgetCore"]),
                nullptr}),
         library,
         hintLabel(tr("With the library from Live2D's SDK, the check also tries each model in it."))});
    add(tr("Agents"), {checkBoxFor(actions["file.allowAgents"]),
                       hintLabel(tr("While agents are allowed, programs of this user can read and change the "
                                    "open document with “furiko-cli mcp --attach”"))});
    auto *general = new QWidget;
    general->setLayout(columnOf({grid, nullptr}));
    return general;
}

} // namespace furiko
