#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/parameters.h"

#include <QString>

// These functions convert between the modules' UTF-8 and Qt's text, and keep users' words as plain text.

namespace furiko {

QString toQString(std::string_view text);
QString pathText(const std::filesystem::path &path);
std::filesystem::path toPath(const QString &text);

/// Translates a text that was marked with FURIKO_TEXT into the user's language.
QString translated(const char *text);

/// Translates for the modules that do not use Qt. It is a Translator.
std::string inUsersLanguage(const char *english);

/// Returns a diagnostic as a sentence in the user's language, capitalised unless it begins with a path.
QString wording(const Diagnostic &diagnostic);

QString wording(const Phrase &phrase);

/// Returns a tooltip that shows `text` literally and wrapped. Qt would otherwise read some texts as HTML.
QString plainTip(const QString &text);

/// Returns the caption of a menu item without the mark of its mnemonic key.
QString withoutMnemonic(QString caption);

/// Escapes text for a menu item, tab or button, where Qt reads & as a mnemonic and a tab as a shortcut.
QString plainCaption(const QString &text);

/// Formats a number for display, with at most `decimals` decimals and no trailing zeros.
QString shortNumber(double value, int decimals);

/// Returns the parameter's name, id and range, each on its own line.
QString parameterSummary(const Parameter &parameter);

/// Words the first few diagnostics, each on a line of its own.
QString bulletsOf(const Diagnostics &diagnostics);

} // namespace furiko
