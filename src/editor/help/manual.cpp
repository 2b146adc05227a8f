#include "help/manual.h"

#include "look/theme.h"
#include "widgets/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QFile>
#include <QIODevice>
#include <QImage>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBlockFormat>
#include <QTextBrowser>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextImageFormat>
#include <QTextTable>
#include <QTextTableFormat>
#include <QUrl>

namespace furiko {

namespace {

constexpr auto manualPages =
    std::to_array<const char *>({"tutorial", "guide", "tuning", "library", "vtube-studio", "following",
                                 "delivery", "art", "rigging", "simulation", "glossary", "physics", "formats",
                                 "compatibility", "command-line", "agents", "installing"});

QString sourceOf(const QString &page)
{
    QFile file(":/docs/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Returns the name by which a link in Markdown refers to a heading.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression marks(QStringLiteral("[^\\w\\- ]"));
    return heading.toLower().remove(marks).replace(u' ', u'-');
}

} // namespace

Manual::Manual(QWidget *window)
    : QDialog(window)
    , m_contents(new QListWidget)
    , m_text(new QTextBrowser)
{
    setWindowTitle(tr("Manual"));
    m_contents->setAccessibleName(tr("Pages"));
    m_contents->setFixedWidth(fieldWidth(30));
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const char *name : manualPages) {
        const QString page = name + QStringLiteral(".md");
        auto *item = new QListWidgetItem(sourceOf(page).section(u'\n', 0, 0).mid(2), m_contents);
        item->setData(Qt::UserRole, page);
        item->setSizeHint({0, controlHeight() + 2});
    }
    m_text->setAccessibleName(tr("Manual"));
    m_text->setOpenLinks(false);
    m_text->setSearchPaths({QStringLiteral(":/docs")});
    QLineEdit *search = searchField(tr("Search the manual"));
    search->setFixedWidth(m_contents->width());
    setLayout(rowOf({columnOf({search, m_contents}, 6), m_text}, 8));
    layout()->setContentsMargins(10, 10, 10, 10);
    resize(QSize(fieldWidth(150), 34 * controlHeight()).boundedTo(window->size()));

    connect(m_contents, &QListWidget::currentItemChanged, this, [this, search](const QListWidgetItem *item) {
        if (!item || item->data(Qt::UserRole) == m_page)
            return;
        showPage(item->data(Qt::UserRole).toString());
        m_text->find(search->text());
    });
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        link.isRelative() ? showPage(link.toString()) : void(QDesktopServices::openUrl(link));
    });
    connect(search, &QLineEdit::textChanged, this, &Manual::search);
    connect(search, &QLineEdit::returnPressed, this, [this, search] { m_text->find(search->text()); });
}

void Manual::showPage(const QString &link)
{
    const QString page = link.startsWith(u'#') ? m_page : link.section(u'#', 0, 0);
    const QString source = sourceOf(page);
    if (source.isEmpty())
        return;
    m_page = page;
    m_text->setMarkdown(source);
    m_text->document()->setDocumentMargin(20);
    fitPictures();
    for (int row = 0; row < m_contents->count(); ++row) {
        if (m_contents->item(row)->data(Qt::UserRole) == page)
            m_contents->setCurrentRow(row);
    }
    scrollTo(link.section(u'#', 1));
}

/// Scales the pictures to the page, and gives the headings and the tables room.
void Manual::fitPictures()
{
    const int room = width() - m_contents->width() - 90;
    QTextDocument &document = *m_text->document();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (QTextTable *table = cursor.currentTable(); table && table->format().cellPadding() != 4) {
            QTextTableFormat grid = table->format();
            grid.setCellPadding(4);
            grid.setCellSpacing(0);
            grid.setBorderCollapse(true);
            grid.setBorderBrush(lineColor(palette()));
            table->setFormat(grid);
        }
        format.setTopMargin(format.headingLevel() > 1 ? 22 : format.topMargin());
        cursor.setBlockFormat(format);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        if (QTextImageFormat picture = cursor.charFormat().toImageFormat();
            picture.isValid() && block.length() > 1) {
            const QImage whole(":/docs/" + picture.name());
            const int pixels = std::min(whole.width(), qRound(room * devicePixelRatio()));
            QImage scaled = whole.scaledToWidth(pixels, Qt::SmoothTransformation);
            scaled.setDevicePixelRatio(std::max(1.0, 1.0 * pixels / room));
            document.addResource(QTextDocument::ImageResource, QUrl(picture.name()), scaled);
            picture.setWidth(std::min(pixels, room));
            cursor.setCharFormat(picture);
        }
    }
}

void Manual::scrollTo(const QString &anchor)
{
    const QTextDocument &document = *m_text->document();
    for (QTextBlock block = document.begin(); block.isValid() && !anchor.isEmpty(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor)
            return m_text->verticalScrollBar()->setValue(
                qRound(document.documentLayout()->blockBoundingRect(block).top()));
    }
}

/// Lists only the pages that have the text, and shows the first place where it is.
void Manual::search(const QString &text)
{
    QListWidgetItem *first = nullptr;
    for (int row = m_contents->count() - 1; row >= 0; --row) {
        QListWidgetItem *item = m_contents->item(row);
        item->setHidden(!sourceOf(item->data(Qt::UserRole).toString()).contains(text, Qt::CaseInsensitive));
        first = item->isHidden() ? first : item;
    }
    if (first && (!m_contents->currentItem() || m_contents->currentItem()->isHidden()))
        m_contents->setCurrentItem(first);
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(text);
}

} // namespace furiko
