// furiko-monkey [ACTIONS [SEED]]: uses the window at random, with real events, and checks now and then that
// its document can still be saved and opened. The seed fixes the choices, but background work and frames keep
// their own time.

#include "furiko/formats/project/project.h"
#include "furiko/storage/project_file.h"
#include "furiko/storage/user_settings.h"
#include "support/art.h"
#include "support/command_echo.h"
#include "support/editor_driver.h"
#include "support/samples.h"
#include "tracking/link_section.h"
#include "tracking/source_section.h"

#include <QTest>
#include <QtWidgets>
#include <iostream>

using namespace furiko;
using namespace furiko::test;

namespace {

class Monkey
{
public:
    explicit Monkey(unsigned seed)
        : m_random(seed)
    {
        m_window.setWindowState(Qt::WindowNoState);
        m_window.resize(1180, 700);
        m_window.show();
        m_window.opener().openSample();
        // It must reach no port, and no VTube Studio that this computer has.
        setUserVtsFolder(m_home / "work");
        for (QWidget *section : std::array<QWidget *, 2>{m_window.findChild<SourceSection *>(),
                                                         m_window.findChild<LinkSection *>()})
            section->setEnabled(false);
        m_butler.callOnTimeout([this] { answer(); });
        m_butler.start(1);
    }

    void act()
    {
        if (QApplication::activeModalWidget() || (!m_window.session().isIdle() && !m_random.oneIn(20)))
            std::ignore = QTest::qWaitFor(
                [this] { return !QApplication::activeModalWidget() && m_window.session().isIdle(); }, 60'000);
        const int roll = m_random.below(1000);
        if (roll < 3)
            m_window.opener().open(pathText(m_random.pick(m_files)));
        else if (roll < 5)
            changeArt();
        else if (roll < 70)
            m_window.session().goTo(m_window.session().history().position() + m_random.below(5) - 3);
        else if (roll < 250)
            triggerCommand();
        else if (roll < 400)
            pressKey(m_window);
        else
            useMouse(m_window);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void check()
    {
        const Document &document = m_window.session().committed();
        const std::filesystem::path file = m_home / "check.furiko";
        const Document reopened = projectAt(file, projectBytesFor(file, document), Pixels::Skip);
        if (reopened.groups != document.groups || reopened.generators != document.generators
            || reopened.parameters != document.parameters)
            throw std::runtime_error("the document does not come back from its project");
        if (!m_echo.agrees())
            throw std::runtime_error("the document was changed by something other than its commands");
    }

private:
    void changeArt()
    {
        Art art = figure(0.5f);
        art.layers.erase(art.layers.begin() + m_random.below(art.layers.size()));
        m_home.write("work/art.psd", psdOf(art));
    }

    void triggerCommand()
    {
        QList<QAction *> actions = m_window.findChildren<QAction *>();
        actions.removeIf([](const QAction *action) {
            // An animation takes minutes under a sanitizer.
            return !action->isEnabled() || action->isSeparator() || action->menu()
                   || action->menuRole() == QAction::QuitRole || action->text().contains("Animated")
                   || action->text().contains("New Project") || action->associatedObjects().isEmpty()
                   || qobject_cast<QWidgetAction *>(const_cast<QAction *>(action))
                   || action->parent()->inherits("QMenu");
        });
        m_random.pick(actions)->trigger();
    }

    void pressKey(QWidget &top)
    {
        constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,  Qt::Key_Down,  Qt::Key_Return,
                                  Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Tab, Qt::Key_Space, Qt::Key_Home,
                                  Qt::Key_End,    Qt::Key_F2,     Qt::Key_A,   Qt::Key_E,     Qt::Key_H,
                                  Qt::Key_I,      Qt::Key_M,      Qt::Key_S};
        constexpr std::array texts{"0", "-1", "0,5", "3", "1e9", "12*3", "abc", "<b>&"};
        const QPointer<QWindow> window = top.windowHandle();
        if (auto *field = qobject_cast<QLineEdit *>(top.focusWidget()); field && m_random.oneIn(2)) {
            field->selectAll();
            field->insert(m_random.pick(texts));
            QTest::keyClick(window, Qt::Key_Return);
        } else if (window) {
            // QTest would let go of Shift in a dialog that the key has closed.
            const bool shifted = m_random.oneIn(8) && &top == &m_window;
            QTest::keyClick(window, m_random.pick(keys), shifted ? Qt::ShiftModifier : Qt::NoModifier);
        }
    }

    /// A click, a double click, a wheel, or a drag that something else may cut into.
    void useMouse(QWidget &top)
    {
        QList<QWidget *> widgets = top.findChildren<QWidget *>();
        widgets.removeIf([&](const QWidget *widget) {
            return widget->window() != &top || !widget->isEnabled() || widget->visibleRegion().isEmpty()
                   || widget->inherits("QDockWidgetTitleButton")
                   || (widget->focusPolicy() == Qt::NoFocus && !widget->inherits("QAbstractButton"));
        });
        const QWidget *widget = widgets.isEmpty()                        ? &top
                                : m_random.oneIn(4) && &top == &m_window ? m_window.centralWidget()
                                                                         : m_random.pick(widgets);
        const QRect area = widget->visibleRegion().boundingRect() | QRect(0, 0, 1, 1);
        const auto within = [&](int size) { return (m_random.below(size) + m_random.below(size)) / 2; };
        QPoint point =
            widget->mapTo(&top, area.topLeft() + QPoint(within(area.width()), within(area.height())));
        const QPointer<QWindow> window = top.windowHandle();
        const Qt::KeyboardModifiers modifiers = m_random.oneIn(10) ? Qt::ControlModifier : Qt::NoModifier;

        const int roll = m_random.below(20);
        if (roll == 0) {
            QTest::mouseDClick(window, Qt::LeftButton, {}, point);
        } else if (roll == 1) {
            QWheelEvent wheel(point, window->mapToGlobal(point), {}, {0, m_random.oneIn(2) ? 240 : -240}, {},
                              {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(window, &wheel);
        } else {
            // A drag in a list would start the platform's own, which the offscreen one does not end.
            const bool drags = roll < 9 && !widget->inherits("QAbstractItemView");
            QTest::mousePress(window, Qt::LeftButton, modifiers, point);
            for (int move = 0; drags && move < 2 && window; ++move) {
                point = {std::clamp(point.x() + m_random.below(81) - 40, 0, window->width() - 1),
                         std::clamp(point.y() + m_random.below(81) - 40, 0, window->height() - 1)};
                QTest::mouseMove(window, point);
            }
            if (drags && &top == &m_window && m_random.oneIn(6))
                m_random.oneIn(2) ? triggerCommand() : pressKey(top);
            if (window)
                QTest::mouseRelease(window, Qt::LeftButton, modifiers, point);
        }
    }

    /// Deals with a menu or a dialog. It goes through the event loop, as either may open another.
    void answer()
    {
        QWidget *popup = QApplication::activePopupWidget();
        QWidget *top = popup ? popup : QApplication::activeModalWidget();
        if (!top)
            return;
        QTimer::singleShot(0, top, [this, top] {
            if (!top->isVisible())
                return;
            auto *files = qobject_cast<QFileDialog *>(top);
            auto *box = qobject_cast<QMessageBox *>(top);
            if (files && !m_random.oneIn(3))
                chooseFile(*files);
            else if (box && !box->buttons().isEmpty())
                m_random.pick(box->buttons())->click();
            else if (files || top->parentWidget() == m_window.menuBar() || m_random.oneIn(4))
                top->close();
            else
                m_random.oneIn(2) ? useMouse(*top) : pressKey(*top);
        });
    }

    /// Only ever in its own folder.
    void chooseFile(QFileDialog &dialog)
    {
        const bool saves = dialog.acceptMode() == QFileDialog::AcceptSave;
        dialog.findChild<QLineEdit *>("fileNameEdit")
            ->setText(pathText(saves ? m_home / "work" / ("out" + std::to_string(m_random.below(3)))
                                     : m_random.pick(m_files)));
        static_cast<QDialog &>(dialog).accept();
    }

    const UserHome m_home;
    const std::array<std::filesystem::path, 4> m_files{
        m_home.write("work/demo.furiko", contentOf(resourceFile("demo/demo.furiko"))),
        m_home.write("work/art.psd", psdOf(figure(0.5f))),
        m_home.write("work/rig.physics3.json", contentOf(dataFile("sample.physics3.json"))),
        m_home.write("work/broken.furiko", "PK")};
    Random m_random;
    MainWindow m_window;
    CommandEcho m_echo{m_window.session()};
    QTimer m_butler;
};

} // namespace

int main(int argc, char *argv[])
try {
    const int count = argc > 1 ? std::stoi(argv[1]) : 20'000;
    Monkey monkey(argc > 2 ? std::stoi(argv[2]) : 1);
    for (int done = 1; done <= count; ++done) {
        monkey.act();
        if (done % 100 == 0)
            monkey.check();
        if (done % 1000 == 0)
            std::cout << done << " actions\n" << std::flush;
    }
    return 0;
} catch (const std::exception &failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
