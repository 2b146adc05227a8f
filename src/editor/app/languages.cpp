#include "app/languages.h"

#include <QApplication>
#include <QFont>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QTranslator>

namespace furiko {

namespace {

/// Source texts mark a plural as "group(s)", which English readers are spared too.
class EnglishPlurals : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char *, const char *source, const char *, int count) const override
    {
        return count < 0 ? QString() : QString::fromUtf8(source).replace("(s)", count == 1 ? "" : "s");
    }
};

/// Japanese and Chinese draw many of the same characters differently, so each needs a font of its own.
QStringList fontsFor(const QString &code)
{
    return code == u"ja"      ? QStringList{"Yu Gothic UI", "Hiragino Sans", "Noto Sans CJK JP"}
           : code == u"ko"    ? QStringList{"Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR"}
           : code == u"zh_CN" ? QStringList{"Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC"}
                              : QStringList();
}

/// Returns fallback fonts for when the system's font lacks a letter or is missing, as under Wine. Without
/// them, Qt would take any font at all. A client's groups may be named in any language.
QStringList standInFonts(const QString &chosen)
{
    QStringList families =
        QStringList{"Segoe UI", "Noto Sans"} + fontsFor(chosen) + fontsFor(languageFor(QLocale::system()));
    for (const Language &language : languages)
        families += fontsFor(language.code);
    families.removeDuplicates();
    families.removeIf([](const QString &family) { return !QFontDatabase::hasFamily(family); });
    return families;
}

} // namespace

QString languageFor(const QLocale &locale)
{
    for (const QString &tag : locale.uiLanguages()) {
        for (const Language &language : languages) {
            if (QLocale(tag).language() == QLocale(language.code).language())
                return language.code;
        }
    }
    return languages.front().code;
}

void useLanguage(const QString &code)
{
    const QString chosen = code.isEmpty() ? languageFor(QLocale::system()) : code;
    qDeleteAll(qApp->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    QCoreApplication::installTranslator(new EnglishPlurals(qApp));
    for (const QString &stem : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                                QStringLiteral(":/translations/furiko_")}) {
        if (auto *translator = new QTranslator(qApp); chosen != u"en" && translator->load(stem + chosen))
            QCoreApplication::installTranslator(translator);
    }

    static const QFont systemFont = QApplication::font();
    QFont font = systemFont;
    font.setFamilies(QStringList{systemFont.family()} + standInFonts(chosen));
    QApplication::setFont(font);
}

} // namespace furiko
