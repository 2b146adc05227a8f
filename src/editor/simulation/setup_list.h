#pragma once

#include <QListWidget>

namespace furiko {

/// A short list of pieces or colliders. Each has a switch and a name that can be changed in place.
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

    /// It is hidden while there are none.
    void showEntries(const std::vector<Entry> &entries, const std::string &current);

signals:
    void picked(const std::string &id);
    /// The entry has been picked first.
    void edited(const furiko::SetupList::Entry &entry);

private:
    std::vector<Entry> m_entries;
};

} // namespace furiko
