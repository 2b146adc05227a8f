#pragma once

#include "furiko/core/parameters.h"
#include "furiko/core/shared.h"
#include "furiko/rig/rig.h"

#include <QAbstractItemModel>

namespace furiko {

class Playback;
class Session;

/// The parameters that match a search, under their folders, with the values that the preview shows.
/// Setting a value poses the model; it is not an edit of the document.
class ParametersModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    ParametersModel(Session &session, Playback &playback, QObject *parent);

    void setSearch(const QString &text);

    /// Its place in the table; nothing for a folder.
    std::optional<int> parameterAt(const QModelIndex &index) const;
    const ParameterTable &table() const { return *m_table; }
    float valueOf(int parameter) const;
    /// The place in the document of the last active group that drives it.
    std::optional<int> driverOf(int parameter) const;
    QString driverName(int parameter) const;
    /// While shapes are edited: the keys that the current object has on it, and whether keys are added to it.
    std::vector<float> keysOf(int parameter) const;
    bool isChosen(int parameter) const { return m_chosen == parameter; }
    /// Returns whether those have changed.
    bool refreshKeys();

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    /// A row at the top: a folder, or one parameter that is in none.
    struct Branch {
        QString folder;
        std::vector<int> parameters;

        bool isFolder() const { return !folder.isEmpty(); }
    };

    void rebuild();

    Session &m_session;
    Playback &m_playback;
    Shared<ParameterTable> m_table;
    std::vector<Axis> m_axes;
    std::optional<int> m_chosen;
    QString m_search;
    std::vector<Branch> m_branches;
};

} // namespace furiko
