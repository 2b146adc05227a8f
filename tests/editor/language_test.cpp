#include "app/languages.h"
#include "editor_test.h"
#include "furiko/editor/application.h"
#include "widgets/banner.h"

#include <QGlyphRun>
#include <QRawFont>
#include <QTextLayout>
#include <QXmlStreamReader>

namespace {

struct Entry {
    QString context, source, translation;
};

QList<Entry> entriesFor(const QString &language)
{
    QXmlStreamReader xml(QByteArray::fromStdString(
        contentOf(resourceFile("translations/furiko_" + language.toStdString() + ".ts"))));
    QList<Entry> entries;
    Entry entry;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            entry.context = xml.readElementText();
        } else if (xml.name() == u"source") {
            entry.source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            entry.translation = xml.readElementText(QXmlStreamReader::IncludeChildElements);
            entries.append(entry);
        }
    }
    return entries;
}

/// Placeholders and file patterns, which the program fills in or reads.
QSet<QString> codesIn(const QString &text)
{
    static const QRegularExpression code(R"(%[1-9n]|\*\.?[a-z0-9.]+|;;|\[\*\])");
    QSet<QString> codes;
    for (const QRegularExpressionMatch &match : code.globalMatch(text))
        codes.insert(match.captured());
    return codes;
}

struct Polyglot : UserHome {
    Polyglot() = default;
    Polyglot(const Polyglot &) = delete;
    ~Polyglot() { useLanguage("en"); }
};

} // namespace

TEST_CASE("a translation keeps the placeholders and the file patterns of its text")
{
    const QList<Entry> entries = entriesFor(GENERATE("ja", "ko", "zh_CN"));
    REQUIRE(entries.size() > 500);
    QStringList broken;
    for (const Entry &entry : entries) {
        if (codesIn(entry.source) != codesIn(entry.translation))
            broken << entry.source;
    }
    CHECK(broken.join(u'\n') == "");
}

TEST_CASE("the system's language is followed where Furiko has it")
{
    CHECK(languageFor(QLocale("ja_JP")) == "ja");
    CHECK(languageFor(QLocale("ko_KR")) == "ko");
    CHECK(languageFor(QLocale("zh_SG")) == "zh_CN");
    CHECK(languageFor(QLocale("fi_FI")) == "en");
}

TEST_CASE_METHOD(Polyglot, "in every language the text is sans-serif, and has the letters of the others")
{
    useLanguage(GENERATE("en", "ja", "ko", "zh_CN"));
    QTextLayout text(QStringLiteral("Hair 0.5 前髪 まえがみ 头发 앞머리"), QApplication::font());
    text.beginLayout();
    text.createLine();
    text.endLayout();
    REQUIRE_FALSE(text.glyphRuns().isEmpty());
    for (const QGlyphRun &run : text.glyphRuns()) {
        INFO(run.rawFont().familyName().toStdString());
        CHECK_FALSE(run.glyphIndexes().contains(0));
        CHECK(run.rawFont().familyName().contains(QRegularExpression("Sans|Gothic|UI|Tahoma")));
    }
}

TEST_CASE_METHOD(Polyglot, "from the start, menus, lists and titles have the fonts of other text")
{
    setUpApplication();
    for (const char *widget : {"QMenu", "QMenuBar", "QAbstractItemView", "QDockWidgetTitle", "QStatusBar"})
        CHECK(QApplication::font(widget).families() == QApplication::font().families());
}

TEST_CASE_METHOD(Polyglot,
                 "a chosen language shows at once, keeps the work, and names every control and diagnostic")
{
    const auto [code, name, length] = GENERATE(table<QString, QString, QString>(
        {{"ja", "日本語", "長さ"}, {"ko", "한국어", "길이"}, {"zh_CN", "简体中文", "长度"}}));
    Editor editor;
    editor.open(resourceFile("demo/demo.furiko"));
    editor.enter(editor.find<QLineEdit>("Length"), "12");
    const Document edited = editor.document();
    editor.expect([&, chosen = name](QWidget *dialog) {
        auto *box = editor.find<QComboBox>("Language", dialog);
        box->setCurrentIndex(box->findText(chosen) - 1);
        box->setFocus();
        editor.key(Qt::Key_Down);
    });
    editor.expect([](QWidget *dialog) { dialog->close(); }); // Preferences opens again in the new language.
    editor.key(QKeySequence("Ctrl+,"));
    REQUIRE(settings::language() == code);
    CHECK((editor.document() == edited && editor.steps() == 1 && editor.session().isModified()));
    CHECK_FALSE(editor.all<QSlider>(length).isEmpty());
    // A text in a context that the catalogue does not expect would be there, and yet show in English.
    QSet<QString> english;
    for (const Entry &entry : entriesFor(code)) {
        if (entry.source != entry.translation.trimmed())
            english.insert(entry.source);
    }
    QStringList shown;
    for (const QWidget *widget : editor.window().findChildren<QWidget *>())
        shown << widget->accessibleName();
    for (const QAction *action : editor.window().findChildren<QAction *>())
        shown << action->text();
    shown.removeIf([&](const QString &text) { return !english.contains(text); });
    CHECK(shown.join(u'\n') == "");
    for (const QAbstractButton *button : editor.window().findChildren<QAbstractButton *>())
        shown << button->text();
    CHECK(shown.filter(QRegularExpression(R"(\([A-Z]\))")).join(u'\n') == "");

    editor.expect([](QWidget *dialog) { dialog->close(); });
    editor.open(dataFile("untidy/refused/unknown-type.physics3.json"));
    CHECK_FALSE(editor.logText().contains("expected"));
}
