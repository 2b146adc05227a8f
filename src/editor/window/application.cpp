#include "furiko/editor/application.h"

#include "app/languages.h"
#include "look/flat_style.h"
#include "window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

// Resources in a static library must be asked for, and from outside any namespace.
static void loadFurikoResources()
{
    Q_INIT_RESOURCE(furiko);
    Q_INIT_RESOURCE(icons);
    Q_INIT_RESOURCE(manual);
    Q_INIT_RESOURCE(translations);
}

namespace furiko {

namespace {

struct StartUp {
    Q_DECLARE_TR_FUNCTIONS(StartUp)

public:
    QString file;
    bool sample = false;
    bool withoutOpenGl = false;

    /// Exits after --help, --version or a mistake.
    static StartUp fromCommandLine()
    {
        QCommandLineParser parser;
        parser.setApplicationDescription(tr("A rigging editor for Live2D-style models."));
        parser.addHelpOption();
        parser.addVersionOption();
        const QCommandLineOption sample(QStringLiteral("sample"), tr("Open the demo character."));
        const QCommandLineOption noOpenGl(
            QStringLiteral("no-opengl"),
            tr("Draw without OpenGL from now on, as when its driver is faulty."));
        parser.addOptions({sample, noOpenGl});
        parser.addPositionalArgument(
            tr("file"),
            tr("A model3.json, moc3, folder or zip; a physics3.json, .cmo3 or project; or layered art."),
            tr("[file]"));
        parser.process(*QCoreApplication::instance());
        return {.file = parser.positionalArguments().value(0),
                .sample = parser.isSet(sample),
                .withoutOpenGl = parser.isSet(noOpenGl)};
    }
};

void nameApplication()
{
    QCoreApplication::setApplicationName(QStringLiteral("Furiko"));
    QCoreApplication::setApplicationVersion(QStringLiteral(FURIKO_VERSION));
}

bool onlyPrints(std::string_view argument)
{
    return argument == "--help" || argument == "-h" || argument == "--version" || argument == "-v";
}

} // namespace

void setUpApplication()
{
    loadFurikoResources();
    nameApplication();
    QGuiApplication::setDesktopFileName(QStringLiteral("org.furiko.Furiko"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/furiko.png")));
    QApplication::setStyle(new FlatStyle);
    // The language is set after the style, which resets menus and lists to the system's fonts.
    useLanguage(settings::language());
    applyTheme(settings::theme());
}

void remakeForLanguages(std::unique_ptr<MainWindow> &window)
{
    const auto remake = [&window] {
        window->storeLayout();
        useLanguage(settings::language());
        const std::unique_ptr<MainWindow> earlier = std::exchange(window, std::make_unique<MainWindow>());
        window->show();
        window->takeOverFrom(*earlier);
        remakeForLanguages(window);
    };
    QObject::connect(window.get(), &MainWindow::languageChosen, window.get(), [&window, remake] {
        window->session().finishInput();
        window->session().whenIdle(window.get(), [remake] { QTimer::singleShot(0, qApp, remake); });
    });
}

int runEditor(int argc, char *argv[])
{
    if (std::any_of(argv + 1, argv + argc, onlyPrints)) { // These need no display.
        const QCoreApplication application(argc, argv);
        nameApplication();
        StartUp::fromCommandLine();
    }

    const QApplication application(argc, argv);
    setUpApplication();
    const StartUp start = StartUp::fromCommandLine();
    if (start.withoutOpenGl)
        settings::setUsesOpenGl(false);
    auto window = std::make_unique<MainWindow>();
    remakeForLanguages(window);
    window->show();
    QMetaObject::invokeMethod(
        window.get(),
        [&] {
            if (!start.file.isEmpty())
                window->opener().open(start.file);
            else if (start.sample)
                window->opener().openSample();
            window->offerRecovery();
        },
        Qt::QueuedConnection);
    return QApplication::exec();
}

} // namespace furiko
