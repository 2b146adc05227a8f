#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/parameters.h"

#include <QString>

// Between the modules' UTF-8 and Qt's text. Users' words go through these so that they stay plain text.

namespace furiko {

QString toQString(std::string_view text);
QString pathText(const std::filesystem::path &path);
std::filesystem::path toPath(const QString &text);

/// A FURIKO_TEXT in the user's language.
QString translated(const char *text);

/// A diagnostic in the user's language, as a sentence: it begins with a capital unless it begins with a path.
QString wording(const Diagnostic &diagnostic);

QString wording(const Phrase &phrase);

/// A tooltip that shows `text` as it is, wrapped. Qt would take some texts for HTML.
QString plainTip(const QString &text);

/// The caption of a menu item without the mark of its key.
QString withoutMnemonic(QString caption);

/// For a menu item, a tab or a button, where & would be taken for a mnemonic and a tab for a shortcut.
QString plainCaption(const QString &text);

/// A value for the eye: no more than `decimals`, and no zeros at the end.
QString shortNumber(double value, int decimals);

/// Its name and id, and its range.
QString parameterSummary(const Parameter &parameter);

} // namespace furiko
