#pragma once

#include "furiko/document/document.h"
#include "furiko/formats/text/trace_csv.h"
#include "furiko/physics/engine.h"

namespace furiko {

struct TraceOptions {
    bool stabilize = false; ///< The physics is stabilized once, with the first row's values.
    Vec2 wind;
};

/// Plays a document's export over a table of frames, as a runtime would.
class Trace
{
public:
    /// `frames` must outlive the trace.
    Trace(const Document &document, const FrameTable &frames, const TraceOptions &options = {});

    /// Returns the ids of the output parameters, in order of first appearance.
    const std::vector<std::string> &columns() const { return m_columns; }

    /// Plays the next row, with defaults for the parameters that it omits. Returns false if no row is left.
    bool advance();

    /// Returns the number of seconds played so far.
    double time() const { return m_time; }
    float value(int column) const { return m_pose[m_outputs[column]]; }

    /// Returns notes on the groups that were left out, and on those that have had a rod with no direction.
    Diagnostics notes() const;

private:
    const FrameTable &m_frames;
    TraceOptions m_options;
    Scene m_scene;
    Engine m_engine;
    std::vector<std::optional<int>> m_inputs; ///< Holds each table column's parameter index.
    std::vector<std::string> m_columns;
    std::vector<int> m_outputs;
    std::vector<float> m_defaults;
    std::vector<float> m_pose;
    std::size_t m_row = 0;
    double m_time = 0;
    Diagnostics m_notes;
};

} // namespace furiko
