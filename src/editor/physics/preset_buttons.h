#pragma once

#include "furiko/formats/preset_library.h"

#include <QWidget>

class QMenu;

namespace furiko {

struct Context;

/// A menu of the built-in and the user's presets of one kind, and beside it ⋯, for managing the user's.
class PresetButtons : public QWidget
{
    Q_OBJECT

public:
    PresetButtons(Context &context, PresetKind kind);

private:
    void fillApplyMenu(QMenu *menu);
    void fillManageMenu(QMenu *menu);
    std::vector<Preset> ownPresets();
    void apply(const Preset &preset, const QString &name);

    void add();
    void overwrite(const std::string &name);
    void store(const std::string &name);
    void rename(const std::string &name);
    void remove(const std::string &name);
    void importFile();
    void exportFile();

    bool mayTake(const std::string &name);
    /// Runs `change`, and tells the user if the library or a file refuses it.
    void attempt(const std::function<void()> &change);

    Context &m_context;
    PresetKind m_kind;
    PresetLibrary m_library;
    Diagnostics m_told; ///< What the log has already been told about broken presets.
};

} // namespace furiko
