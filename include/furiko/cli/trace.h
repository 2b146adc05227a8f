#pragma once

#include "furiko/document/document.h"
#include "furiko/formats/text/trace_csv.h"
#include "furiko/physics/engine.h"

namespace furiko {

struct TraceOptions {
    bool stabilize = false; ///< Once, under the first row's values.
    Vec2 wind;
};

/// Plays a document's export over a table of frames, as a runtime would.
class Trace
{
public:
    /// `frames` must outlive the trace.
    Trace(const Document &document, const FrameTable &frames, const TraceOptions &options = {});

    /// The output parameters, in order of first appearance.
    const std::vector<std::string> &columns() const { return m_columns; }

    /// Plays the next row, each parameter at its default unless the row gives it. False after the last.
    bool advance();

    /// Seconds played so far.
    double time() const { return m_time; }
    float value(int column) const { return m_pose[m_outputs[column]]; }

    /// Groups that were not played, and what went wrong so far.
    Diagnostics notes() const;

private:
    const FrameTable &m_frames;
    TraceOptions m_options;
    Scene m_scene;
    Engine m_engine;
    std::vector<std::optional<int>> m_inputs; ///< The parameter of each column of the table.
    std::vector<std::string> m_columns;
    std::vector<int> m_outputs;
    std::vector<float> m_defaults;
    std::vector<float> m_pose;
    std::size_t m_row = 0;
    double m_time = 0;
    Diagnostics m_notes;
};

} // namespace furiko
