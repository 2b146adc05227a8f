#pragma once

#include <QListWidget>

namespace furiko {

/// Lists pieces or colliders. Each entry has a checkbox, and a name that can be edited in place.
class SetupList : public QListWidget
{
    Q_OBJECT

public:
    struct Entry {
        std::string id;
        std::string name;
        bool isOn = true;

        bool operator==(const Entry &) const = default;
    };

    explicit SetupList(const QString &name);

    /// Shows the entries and selects `current`. The list is hidden while there are no entries.
    void showEntries(const std::vector<Entry> &entries, const std::string &current);

signals:
    void picked(const std::string &id);
    /// This is emitted when the user renames or ticks an entry, right after picked() for that entry.
    void edited(const furiko::SetupList::Entry &entry);

private:
    std::vector<Entry> m_entries;
};

} // namespace furiko
