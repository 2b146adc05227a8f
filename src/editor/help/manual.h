#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace furiko {

/// Shows the manual, which is built into the program.
class Manual : public QDialog
{
    Q_OBJECT

public:
    explicit Manual(QWidget *window);

    /// Shows a page by the name of its file, such as "tuning.md", with a heading's anchor if one is wanted.
    void showPage(const QString &link);
    QString page() const { return m_page; }

private:
    void fitPictures();
    void scrollTo(const QString &anchor);
    void search(const QString &text);

    QListWidget *m_contents;
    QTextBrowser *m_text;
    QString m_page;
};

} // namespace furiko
