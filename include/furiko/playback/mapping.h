#pragma once

#include "furiko/playback/face.h"
#include "furiko/playback/idle.h"

namespace furiko {

/// One of VTube Studio's ways from a tracking input to a parameter. Either range may be reversed.
struct Mapping {
    std::string name;
    std::string input;  ///< May be empty.
    std::string output; ///< May be empty, while it is being set up.
    float inputLower = 0;
    float inputUpper = 1;
    float outputLower = 0;
    float outputUpper = 1;
    float smoothing = 0; ///< From 0 to 100.
    bool clampsInput = false;
    bool clampsOutput = false;
    bool blinks = false;
    bool breathes = false; ///< In place of following the input.

    /// Before smoothing.
    float map(float value) const;
    bool operator==(const Mapping &) const = default;
};

using Mappings = std::vector<Mapping>;

/// Those of VTube Studio's Auto-Setup, for the parameters that the table has. Without the usual one for the
/// mouth, the first of `lipSync` is opened.
Mappings defaultMappings(const ParameterTable &table, std::span<const std::string> lipSync = {});

/// Turns a face into parameters, frame by frame. Only making one allocates.
///
/// VTube Studio's smoothing, blinking and breathing are unpublished, so these are approximate.
class Mapper
{
public:
    Mapper() = default;
    /// It starts at rest.
    Mapper(const Mappings &mappings, const ParameterTable &table);

    /// So long that no smoothing is left.
    static constexpr float atOnce = 1e9f;

    void follow(const Face &face, float seconds);
    /// Without this it neither blinks nor breathes.
    void advanceIdling(float seconds);

    /// Moves the parameters `share` of the way to their mapped values.
    void apply(std::span<float> pose, float share = 1) const;
    /// Adds how far each mapped value is from what a face at rest gives.
    void addTo(std::span<float> pose) const;
    /// Returns the parameters that it sets for the face that it last followed.
    std::vector<int> targets() const;

private:
    struct Channel {
        Mapping mapping;
        std::optional<FaceInput> input;
        Nudge target;
        float value = 0;
        float rest = 0;
        bool isActive = false; ///< A mapping of a custom input does nothing while the face lacks that input.
    };

    float shownValue(const Channel &channel) const;

    std::vector<Channel> m_channels;
    Blink m_blink;
    double m_idleTime = 0;
};

} // namespace furiko
