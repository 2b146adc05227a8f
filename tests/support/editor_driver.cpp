#include "support/editor_driver.h"

#include "app/languages.h"
#include "furiko/editor/application.h"
#include "widgets/parameter_picker.h"

#include "app/settings.h"
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QStandardPaths>
#include <QTabBar>
#include <QTest>
#include <QWindow>

namespace furiko::test {

namespace {

constexpr int patienceMs = 60'000; // Only a test that fails waits this long. A clip takes a while under Wine.

QString nameOf(const QWidget *widget)
{
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    return button && widget->accessibleName().isEmpty() ? withoutMnemonic(button->text())
                                                        : widget->accessibleName();
}

QWindow *windowOf(const QWidget *widget)
{
    return widget->window()->windowHandle();
}

QPoint inWindow(const QWidget *widget, const QPointF &point)
{
    return widget->mapTo(widget->window(), point.toPoint());
}

void reveal(QWidget *widget, const QPointF &point)
{
    for (QWidget *parent = widget; parent && !parent->isWindow(); parent = parent->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(parent)) {
            const QPoint at = widget->mapTo(area->widget(), point.toPoint());
            area->ensureVisible(at.x(), at.y());
        }
    }
}

} // namespace

UserHome::UserHome()
{
    qputenv("FURIKO_HOME", pathText(*this / "home").toUtf8());
    settings::hasSeenTour.set(true);
    if (QCoreApplication::instance())
        return;
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("FURIKO_TEST_PLATFORM", "offscreen").toUtf8());
    // Qt's own file dialog keeps its history among the user's settings.
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    static const QtMessageHandler print =
        qInstallMessageHandler([](QtMsgType type, const auto &where, const QString &text) {
            if (!text.startsWith(u"This plugin does not support"))
                print(type, where, text);
        });
    static int argumentCount = 1;
    static char name[] = "furiko-tests";
    static char *arguments[] = {name, nullptr};
    new QApplication(argumentCount, arguments); // It stays until the process ends.
    setUpApplication();
    useLanguage(QStringLiteral("en"));
}

Editor::Editor(const QSize &size)
    : m_window(std::make_unique<MainWindow>())
{
    qApp->installEventFilter(this);
    remakeForLanguages(m_window);
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(size);
    m_window->show();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        throw std::runtime_error("the window did not become active");
}

Editor::~Editor()
{
    QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, {1, 1});
}

SampleEditor::SampleEditor(const QSize &size)
    : Editor(size)
{
    open(file);
}

float Editor::shown(const std::string &parameter)
{
    return playback().player().values()[document().parameters->indexOf(parameter).value()];
}

QString Editor::logText()
{
    const Log &log = m_window->log();
    QStringList lines;
    for (int row = 0; row < log.rowCount(); ++row)
        lines.append(log.index(row).data().toString());
    return lines.join(u'\n');
}

void Editor::open(const std::filesystem::path &file)
{
    m_window->opener().open(pathText(file));
    settle();
}

void Editor::begin(Document document)
{
    session().replace(OpenDocument(Opened{std::move(document)}));
    playback().control()->setIdleOn(false);
    settle();
}

void Editor::commit(Document document)
{
    session().apply(commandOf<PutPhysics>(), {Edit{std::move(document)}}, session().committed());
}

QList<QWidget *> Editor::visibleNamed(const QString &name, const QWidget *within)
{
    QList<QWidget *> widgets = (within ? within : m_window.get())->findChildren<QWidget *>();
    widgets.removeIf([&](const QWidget *widget) {
        return !widget->isVisible() || (!name.isEmpty() && nameOf(widget) != name);
    });
    std::ranges::stable_sort(widgets, {},
                             [](const QWidget *widget) { return widget->mapToGlobal(QPoint()).y(); });
    return widgets;
}

QWidget *Editor::section(const char *key)
{
    return m_window->findChild<QWidget *>(key);
}

void Editor::press(QWidget *widget, const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    reveal(widget, point);
    QTest::mouseMove(windowOf(widget), inWindow(widget, point));
    QTest::mousePress(windowOf(widget), Qt::LeftButton, modifiers, inWindow(widget, point));
    afterInput();
}

void Editor::moveTo(QWidget *widget, const QPointF &point)
{
    QTest::mouseMove(windowOf(widget), inWindow(widget, point));
    afterInput();
}

void Editor::release(QWidget *widget, const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseRelease(windowOf(widget), Qt::LeftButton, modifiers, inWindow(widget, point));
    afterInput();
}

void Editor::click(QWidget *widget, const QPointF &point, Qt::KeyboardModifiers modifiers)
{
    reveal(widget, point);
    QTest::mouseMove(windowOf(widget), inWindow(widget, point));
    QTest::mouseClick(windowOf(widget), Qt::LeftButton, modifiers, inWindow(widget, point));
    settle();
}

void Editor::click(const QString &name, const QWidget *within)
{
    click(find<QAbstractButton>(name, within));
}

void Editor::clickTab(const QString &bar, const QString &caption)
{
    for (QTabBar *tabs : all<QTabBar>(bar)) {
        for (int i = 0; i < tabs->count(); ++i) {
            if (tabs->tabText(i) == caption
                && window().rect().contains(inWindow(tabs, tabs->tabRect(i).center())))
                return click(tabs, tabs->tabRect(i).center());
        }
    }
    throw std::runtime_error("no tab " + caption.toStdString());
}

QTreeView *Editor::parameters()
{
    if (find<QTreeView>("Parameters")->visibleRegion().isEmpty())
        clickTab({}, "Parameters");
    return find<QTreeView>("Parameters");
}

void Editor::clickRow(QAbstractItemView *view, int row, Qt::KeyboardModifiers modifiers)
{
    const QModelIndex index = view->model()->index(row, 0);
    view->scrollTo(index);
    const QRect place = view->visualRect(index);
    click(view->viewport(), QPoint(place.left() + place.width() * 2 / 3, place.center().y()), modifiers);
}

void Editor::doubleClick(QWidget *widget, const QPointF &point)
{
    reveal(widget, point);
    QTest::mouseDClick(windowOf(widget), Qt::LeftButton, {}, inWindow(widget, point));
    settle();
}

void Editor::hold(QWidget *widget, const QPointF &from, const QPointF &to)
{
    constexpr int moves = 4;
    press(widget, from);
    for (int i = 1; i <= moves; ++i)
        moveTo(widget, from + (to - from) * i / moves);
}

void Editor::drag(QWidget *widget, const QPointF &from, const QPointF &to)
{
    hold(widget, from, to);
    release(widget, to);
    settle();
}

void Editor::wheel(QWidget *widget, int notches)
{
    const QPoint centre = widget->rect().center();
    reveal(widget, centre);
    moveTo(widget, centre);
    QWidget *target = widget->window()->childAt(inWindow(widget, centre));
    QWheelEvent event(target->mapFromGlobal(widget->mapToGlobal(centre)), widget->mapToGlobal(centre), {},
                      {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QSpontaneKeyEvent::setSpontaneous(&event); // Or it would not be passed on to parents.
    qApp->notify(target, &event);
    settle();
}

QWindow *Editor::keyWindow()
{
    const QWidget *popup = QApplication::activePopupWidget();
    const QWidget *modal = QApplication::activeModalWidget();
    return windowOf(modal ? modal : popup ? popup : m_window.get());
}

void Editor::key(const QKeySequence &keys)
{
    QTest::keySequence(keyWindow(), keys);
    settle();
}

void Editor::keyDown(Qt::Key key)
{
    QTest::keyPress(keyWindow(), key);
    afterInput();
}

void Editor::keyUp(Qt::Key key)
{
    QTest::keyRelease(keyWindow(), key);
    afterInput();
}

void Editor::type(const QString &text)
{
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, keyWindow(), static_cast<Qt::Key>(letter.toUpper().unicode()),
                            QString(letter), {});
    afterInput();
}

void Editor::enter(QWidget *field, const QString &text)
{
    click(field);
    key(QKeySequence::SelectAll);
    type(text);
    key(Qt::Key_Return);
}

void Editor::expect(std::function<void(QWidget *)> handle)
{
    m_handlers.push_back(std::move(handle));
}

void Editor::expectAnswer(const QString &caption)
{
    expect([=, this](QWidget *dialog) { click(caption, dialog); });
}

void Editor::expectMenuChoice(const QString &caption)
{
    expect([=, this](QWidget *popup) {
        for (QAction *action : popup->actions()) {
            if (withoutMnemonic(action->text()) == caption && action->isEnabled()) {
                click(popup, static_cast<QMenu *>(popup)->actionGeometry(action).center());
                return;
            }
        }
        throw std::runtime_error("the menu does not offer " + caption.toStdString());
    });
}

void Editor::expectTyping(const QString &text)
{
    expect([=, this](QWidget *) {
        key(QKeySequence::SelectAll);
        type(text);
        key(Qt::Key_Return);
    });
}

void Editor::acceptDialogs(const std::function<void()> &act)
{
    m_otherwise = [this](QWidget *dialog) {
        const QPointer alive(dialog);
        key(Qt::Key_Return);
        if (alive)
            alive->close();
    };
    act();
    settle();
    m_otherwise = nullptr;
}

bool Editor::eventFilter(QObject *watched, QEvent *event)
{
    const bool asks = event->type() == QEvent::Show && !event->spontaneous()

                      && (qobject_cast<QDialog *>(watched) || qobject_cast<QMenu *>(watched)
                          || qobject_cast<ParameterPicker *>(watched));
    if (asks) {
        ++m_popupsDue;
        QTimer::singleShot(0, this, [this, popup = QPointer(static_cast<QWidget *>(watched))] {
            handle(popup);
            --m_popupsDue;
        });
    }
    return false;
}

void Editor::handle(const QPointer<QWidget> &popup)
{
    if (!popup)
        return;
    if (qobject_cast<QDialog *>(popup)) {
        popup->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(popup);
        m_dialogText.clear();
        for (const QLabel *label : all<QLabel>({}, popup))
            m_dialogText += label->text() + u'\n';
    }
    ++m_handling;
    if (m_handlers.empty() && m_otherwise)
        m_handlers.push_back(m_otherwise);
    try {
        if (m_handlers.empty())
            throw std::runtime_error(std::string("unexpected ") + popup->metaObject()->className() + ": "
                                     + m_dialogText.toStdString());
        const auto handler = std::move(m_handlers.front());
        m_handlers.pop_front();
        handler(popup);
    } catch (...) {
        m_failure = std::current_exception();
        if (popup)
            popup->close();
    }
    --m_handling;
}

void Editor::afterInput()
{
    // Twice, as one round's layout requests are posted for the next.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

void Editor::settle()
{
    afterInput();
    if (m_handling > 0)
        return;
    const auto isBusy = [this] {
        return m_isPatient && (!session().isIdle() || !session().tasks().shown().expired());
    };
    const bool allCame =
        waitUntil([&] { return m_failure || (m_handlers.empty() && m_popupsDue == 0 && !isBusy()); });
    afterInput();
    m_handlers.clear();
    if (m_failure)
        std::rethrow_exception(std::exchange(m_failure, {}));
    if (!allCame)
        throw std::runtime_error("an expected dialog or menu did not come, or the work did not end");
    if (m_window->isVisible() && !m_window->isActiveWindow()) {
        m_window->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(m_window.get());
    }
}

bool Editor::waitUntil(const std::function<bool()> &condition)
{
    return QTest::qWaitFor(condition, patienceMs);
}

bool Editor::waitForRest()
{
    return waitUntil([this] { return !playback().isTicking(); });
}

} // namespace furiko::test
