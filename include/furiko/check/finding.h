#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Identifies the take and the time at which a finding shows.
struct Moment {
    Shared<Take> take;
    float time = 0;
};

struct Finding {
    Diagnostic diagnostic;
    std::optional<GroupKey> group;
    std::optional<int> output;
    std::optional<Moment> moment;
    float size = 0; ///< It ranks findings of one severity, and is about 1 where a finding starts to matter.
    std::string subject; ///< This parameter, file or the like tells it from others of its code and group.
    bool isIntended = false;

    std::string_view code() const { return diagnostic.message.code; }
    Severity severity() const { return diagnostic.message.severity; }
    FindingKey key() const { return {std::string(code()), group, subject}; }
};

using Findings = std::vector<Finding>;

/// Returns the finding as a diagnostic that says which group it is about.
Diagnostic withGroupName(const Finding &finding, const Document &document);

/// Summarizes the findings of one code and severity.
struct Cause {
    Diagnostic summary;
    std::vector<int> findings; ///< These are indices into the list of findings.
};

/// Summarizes either the intended findings or the others, in the order of each cause's first finding.
std::vector<Cause> causesOf(const Findings &findings, const Document &document, bool intended = false);

} // namespace furiko
