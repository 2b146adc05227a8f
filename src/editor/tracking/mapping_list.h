#pragma once

#include "furiko/model/mapping.h"

#include <QListWidget>

namespace furiko {

class Playback;
class TakeSelector;

/// The mappings, each with a live bar for its input and one for its parameter.
class MappingList : public QListWidget
{
    Q_OBJECT

public:
    MappingList(const Playback &playback, const TakeSelector &takes);

    /// Null if none is selected.
    const Mapping *current() const;
    void select(const std::string &parameter);
    /// Catches up with what is being played.
    void refresh();

    /// Where the bars of a row stand, from 0 to 1. There is none for what is not there.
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
    Mappings m_rows; ///< Those that have a parameter.
};

} // namespace furiko
