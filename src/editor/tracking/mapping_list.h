#pragma once

#include "furiko/model/mapping.h"

#include <QListWidget>

namespace furiko {

class Playback;
class TakeSelector;

/// Lists the mappings, each with a live bar for its input and another for its parameter.
class MappingList : public QListWidget
{
    Q_OBJECT

public:
    MappingList(const Playback &playback, const TakeSelector &takes);

    /// Returns the selected mapping, or null if none is selected.
    const Mapping *current() const;
    void select(const std::string &parameter);
    /// Updates the rows from the scene that is being played.
    void refresh();

    /// Holds the levels of a row's bars, from 0 to 1. A missing input or parameter has no level.
    struct Bars {
        std::optional<float> input;
        std::optional<float> output;
    };
    Bars barsOf(int row) const;

private:
    class Delegate;

    const Playback &m_playback;
    const TakeSelector &m_takes;
    Shared<Mappings> m_shown;
    Shared<ParameterTable> m_table;
    Mappings m_rows; ///< Holds the mappings that have an output parameter.
};

} // namespace furiko
