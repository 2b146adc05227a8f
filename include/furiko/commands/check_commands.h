#pragma once

#include "furiko/check/report.h"
#include "furiko/commands/command.h"

namespace furiko {

// These commands are about the delivery check. Each `define` describes its command and that one's fields.

/// Picks the findings of one code, or among them those of one group, subject or severity.
struct FindingChoice {
    static FindingChoice of(const Finding &finding);

    std::string code;
    std::optional<GroupKey> group;
    std::optional<std::string> subject;
    std::optional<Severity> severity;
};

struct SetTarget {
    /// This value means that no particular delivery target is chosen.
    static constexpr auto any = static_cast<DeliveryTarget>(deliveryTargetNames.size());
    std::optional<DeliveryTarget> target;
    std::optional<float> coreVersion; ///< With 0, the usual version is assumed.
    FURIKO_COMMAND();
};

struct Check {
    SetTarget target;
    // Only the command line sets these.
    bool triesFixes = true;
    std::optional<std::filesystem::path> coreLibrary; ///< This replaces the user's Cubism Core library.
    std::optional<Opened> opened;                     ///< The notes from opening the file become findings.
    FURIKO_COMMAND(CheckReport);
};

struct FixFindings {
    FindingChoice findings;
    FURIKO_COMMAND(int);
};

struct RepairFiles {
    FURIKO_COMMAND();
};

struct MarkIntended {
    FindingChoice findings;
    bool isIntended = true;
    FURIKO_COMMAND();
};

} // namespace furiko
