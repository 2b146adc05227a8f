#pragma once

#include "look/text.h"
#include "support/test_files.h"
#include "window/main_window.h"

#include <QAbstractItemView>
#include <QPointer>
#include <QTimer>

#include "furiko/commands/check_commands.h"
#include "furiko/commands/file_commands.h"
#include "furiko/commands/pendulum_commands.h"
#include "furiko/commands/rig_commands.h"
#include "furiko/commands/vts_commands.h"
#include <QTreeView>
#include <deque>

namespace furiko::test {

/// Makes the QApplication if there is none yet, on the offscreen platform unless FURIKO_TEST_PLATFORM names
/// another, and gives the editor an empty home for as long as this lives.
class UserHome : public TempDir
{
public:
    UserHome();
};

/// Drives a real window as a person would: events enter at the platform window and find their own way to a
/// widget. Controls are found by their accessible names. Every failure throws.
class Editor : public QObject
{
public:
    /// A UserHome must outlive the editor.
    explicit Editor(const QSize &size = {1366, 1000});
    ~Editor() override;

    MainWindow &window() { return *m_window; }
    Session &session() { return m_window->session(); }
    Playback &playback() { return m_window->playback(); }
    const Document &document() { return session().document(); }
    const Group &group() { return *session().currentGroup(); }
    /// Returns how many undo steps have been made.
    int steps() { return session().history().position(); }
    /// Returns the value of a parameter as the preview shows it.
    float shown(const std::string &parameter);
    QString logText();

    void open(const std::filesystem::path &file);
    /// Starts on `document`, as if it had been opened.
    void begin(Document document);
    /// Commits `document` as the next undo step, to set up a test.
    void commit(Document document);

    /// Returns the visible widgets of type T with that name, top to bottom. An empty name matches any.
    template <typename T = QWidget>
    QList<T *> all(const QString &name = {}, const QWidget *within = nullptr)
    {
        QList<T *> found;
        for (QWidget *widget : visibleNamed(name, within)) {
            if (auto *typed = dynamic_cast<T *>(widget))
                found.append(typed);
        }
        return found;
    }

    template <typename T = QWidget>
    T *find(const QString &name = {}, const QWidget *within = nullptr)
    {
        const QList<T *> found = all<T>(name, within);
        if (found.isEmpty())
            throw std::runtime_error("no visible " + std::string(typeid(T).name()) + " "
                                     + name.toStdString());
        return found.front();
    }

    /// Returns the section of the physics panel that has the given key.
    QWidget *section(const char *key);

    // Points are in the widget's own coordinates. A press first scrolls its point into view.
    void press(QWidget *widget, const QPointF &point, Qt::KeyboardModifiers modifiers = {});
    void moveTo(QWidget *widget, const QPointF &point);
    void release(QWidget *widget, const QPointF &point, Qt::KeyboardModifiers modifiers = {});
    void click(QWidget *widget, const QPointF &point, Qt::KeyboardModifiers modifiers = {});
    void click(QWidget *widget) { click(widget, widget->rect().center()); }
    /// Clicks the button that has the given name.
    void click(const QString &name, const QWidget *within = nullptr);
    /// Clicks the tab with that caption, in the tab bar with that name or in any if the name is empty.
    void clickTab(const QString &bar, const QString &caption);
    /// Brings the list of parameters into view, and returns it.
    QTreeView *parameters();
    void clickRow(QAbstractItemView *view, int row, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QWidget *widget, const QPointF &point);
    /// Presses and moves in a few steps, and keeps the button down.
    void hold(QWidget *widget, const QPointF &from, const QPointF &to);
    void drag(QWidget *widget, const QPointF &from, const QPointF &to);
    void wheel(QWidget *widget, int notches);

    // Keys go to whatever has the focus.
    void key(const QKeySequence &keys);
    void keyDown(Qt::Key key);
    void keyUp(Qt::Key key);
    void type(const QString &text);
    /// Clicks into a field, types over what is there, and presses Enter.
    void enter(QWidget *field, const QString &text);

    // These say how to handle the next dialog, menu or pop-up. An unexpected one is closed, and throws.
    void expect(std::function<void(QWidget *)> handle);
    /// Clicks the button with that caption in the next dialog, and keeps the text for lastDialogText().
    void expectAnswer(const QString &caption);
    void expectMenuChoice(const QString &caption);
    /// Types `text` into the next file dialog, question for a name, or parameter picker.
    void expectTyping(const QString &text);
    /// Does `act`, and presses Enter in whatever dialogs come of it.
    void acceptDialogs(const std::function<void()> &act);
    const QString &lastDialogText() const { return m_dialogText; }

    /// Sets whether settle() waits for the commands and tasks that the user would see. By default it does.
    void setPatient(bool isPatient) { m_isPatient = isPatient; }
    /// Lets the window catch up. Throws what a handler threw, or if an expected dialog never came.
    void settle();
    /// Waits for up to ten seconds, and returns whether `condition` came true.
    bool waitUntil(const std::function<bool()> &condition);
    bool waitForRest();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QList<QWidget *> visibleNamed(const QString &name, const QWidget *within);
    QWindow *keyWindow();
    void handle(const QPointer<QWidget> &popup);
    void afterInput();

    std::unique_ptr<MainWindow> m_window;
    std::deque<std::function<void(QWidget *)>> m_handlers;
    std::function<void(QWidget *)> m_otherwise; ///< This handles the pop-ups that no handler expects.
    int m_handling = 0;
    int m_popupsDue = 0; ///< Counts the pop-ups that were shown and are not yet handled.
    bool m_isPatient = true;
    std::exception_ptr m_failure;
    QString m_dialogText;
};

/// Copies the bundled sample into a home of its own, and opens it in a window.
struct SampleEditor : UserHome, Editor {
    explicit SampleEditor(const QSize &size = {1366, 1000});

    const std::string original = contentOf(dataFile("sample.physics3.json"));
    const std::filesystem::path file = write("work/rig.physics3.json", original);
};

} // namespace furiko::test
