#include "look/text.h"

#include "furiko/core/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace furiko {

std::string inUsersLanguage(const char *english)
{
    return translated(english).toStdString();
}

QString toQString(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

QString pathText(const std::filesystem::path &path)
{
    return toQString(shownPath(path));
}

std::filesystem::path toPath(const QString &text)
{
    return pathFromUtf8(text.toStdString());
}

QString translated(const char *text)
{
    return QCoreApplication::translate("Furiko", text);
}

QString wording(const Diagnostic &diagnostic)
{
    QString text = toQString(describe(diagnostic, inUsersLanguage));
    if (diagnostic.place == Place() && !translated(diagnostic.message.text).startsWith(u'%')
        && !text.isEmpty())
        text[0] = text[0].toUpper();
    return text;
}

QString wording(const Phrase &phrase)
{
    return toQString(describe(phrase, inUsersLanguage));
}

QString withoutMnemonic(QString caption)
{
    // Japanese and Chinese put a menu's key in brackets.
    static const QRegularExpression mark(R"(\(&\w\)|&(&?))");
    return caption.replace(mark, "\\1");
}

QString plainTip(const QString &text)
{
    if (text.isEmpty())
        return {};
    constexpr int longestLine = 70;
    const QString wrapping = text.size() > longestLine ? QStringLiteral("pre-wrap") : QStringLiteral("pre");
    return QStringLiteral("<p style='white-space:%1'>%2</p>").arg(wrapping, text.toHtmlEscaped());
}

QString plainCaption(const QString &text)
{
    return text.simplified().replace(u'&', QStringLiteral("&&"));
}

QString shortNumber(double value, int decimals)
{
    return toQString(formatNumber(rounded(value, decimals)));
}

QString parameterSummary(const Parameter &parameter)
{
    const QString id = toQString(parameter.id);
    const QString low = shortNumber(parameter.minimum, 4);
    const QString high = shortNumber(parameter.maximum, 4);
    const QString range = parameter.guessed
                              ? QCoreApplication::translate("Parameter", "%1 to %2, guessed").arg(low, high)
                              : QCoreApplication::translate("Parameter", "%1 to %2").arg(low, high);
    return (parameter.name.empty() ? id : toQString(parameter.name) + u'\n' + id) + u'\n' + range;
}

QString bulletsOf(const Diagnostics &diagnostics)
{
    constexpr std::size_t most = 8;
    QStringList lines;
    for (const Diagnostic &own : std::span(diagnostics).first(std::min(diagnostics.size(), most)))
        lines << QStringLiteral("• ") + wording(own);
    if (diagnostics.size() > most)
        lines << QStringLiteral("• …");
    return lines.join(u'\n');
}

} // namespace furiko
