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

/// Returns the code of the first of the locale's languages that Furiko has, or else the code of English.
QString languageFor(const QLocale &locale);

/// Sets the language of all widgets that are created from now on. An empty code selects the system's.
void useLanguage(const QString &code);

} // namespace furiko
