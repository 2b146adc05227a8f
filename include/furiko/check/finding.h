#pragma once

#include "furiko/document/document.h"

namespace furiko {

/// Where in which take something shows.
struct Moment {
    Shared<Take> take;
    float time = 0;
};

struct Finding {
    Diagnostic diagnostic;
    std::optional<GroupKey> group;
    std::optional<int> output;
    std::optional<Moment> moment;
    float size = 0;      ///< Ranks findings of one severity; about 1 where it starts to matter.
    std::string subject; ///< The parameter, file or the like that tells it from others of its code and group.
    bool isIntended = false;

    std::string_view code() const { return diagnostic.message.code; }
    Severity severity() const { return diagnostic.message.severity; }
    FindingKey key() const { return {std::string(code()), group, subject}; }
};

using Findings = std::vector<Finding>;

/// The finding as a diagnostic that says which group it is about.
Diagnostic withGroupName(const Finding &finding, const Document &document);

/// Findings of one code and severity, told once.
struct Cause {
    Diagnostic summary;
    std::vector<int> findings; ///< Their places in the list.
};

/// In the order of their first findings: of those that are intended, or else of the others.
std::vector<Cause> causesOf(const Findings &findings, const Document &document, bool intended = false);

} // namespace furiko
