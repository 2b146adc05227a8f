#pragma once

#include <QLocale>
#include <array>

namespace furiko {

struct Language {
    const char *code;
    const char *ownName;
};

inline constexpr std::array<Language, 4> languages{
    {{"en", "English"}, {"ja", "日本語"}, {"ko", "한국어"}, {"zh_CN", "简体中文"}}};

/// The first of a locale's languages that Furiko has, or else English.
QString languageFor(const QLocale &locale);

/// For every widget that is made from now on. An empty code follows the system.
void useLanguage(const QString &code);

} // namespace furiko
