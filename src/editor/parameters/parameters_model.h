#pragma once

#include "furiko/core/parameters.h"
#include "furiko/core/shared.h"
#include "furiko/rig/rig.h"

#include <QAbstractItemModel>

namespace furiko {

class Animation;
class Playback;
class Session;

/// Lists the parameters that match a search, under their folders, with the values that the preview shows.
/// Setting a value poses the model, or keys the motion that is being edited.
class ParametersModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    ParametersModel(Animation &animation, QObject *parent);

    void setSearch(const QString &text);

    /// Returns the row's index in the parameter table, or nothing if the row is a folder.
    std::optional<int> parameterAt(const QModelIndex &index) const;
    const ParameterTable &table() const { return *m_table; }
    float valueOf(int parameter) const;
    /// Returns the position in the document of the last active group that drives the parameter.
    std::optional<int> driverOf(int parameter) const;
    QString driverName(int parameter) const;
    /// Returns the current object's keys on the parameter. There are none unless the mode is Shape.
    std::vector<float> keysOf(int parameter) const;
    bool isChosen(int parameter) const { return m_chosen == parameter; }
    /// Reads the keys and the chosen parameter from the session, and returns whether they have changed.
    bool refreshKeys();

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    /// Describes a top-level row, which is a folder or a single parameter that is in no folder.
    struct Branch {
        QString folder;
        std::vector<int> parameters;

        bool isFolder() const { return !folder.isEmpty(); }
    };

    void rebuild();

    Animation &m_animation;
    Session &m_session;
    Playback &m_playback;
    Shared<ParameterTable> m_table;
    std::vector<Axis> m_axes;
    std::optional<int> m_chosen;
    QString m_search;
    std::vector<Branch> m_branches;
};

} // namespace furiko
