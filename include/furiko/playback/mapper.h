#pragma once

#include "furiko/model/face_take.h"
#include "furiko/playback/idle.h"

namespace furiko {

/// Turns a face into parameters, frame by frame. Only construction allocates.
///
/// VTube Studio's smoothing, blinking and breathing are unpublished, so these are approximate.
class Mapper
{
public:
    Mapper() = default;
    /// The mapper starts with a face at rest.
    Mapper(const Mappings &mappings, const ParameterTable &table);

    /// Following a face for this many seconds skips the smoothing.
    static constexpr float atOnce = 1e9f;

    void follow(const Face &face, float seconds);
    /// Advances blinking and breathing, which stand still unless this is called.
    void advanceIdling(float seconds);

    /// Moves the parameters `share` of the way to their mapped values.
    void apply(std::span<float> pose, float share = 1) const;
    /// Adds how far each mapped value is from what a face at rest gives.
    void addTo(std::span<float> pose) const;
    /// Returns the parameters that the mapper sets for the face that it last followed.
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

enum class Idling { Off, On };

/// Replaces a take's face curves with a curve for each mapped parameter. Other takes are returned unchanged.
Shared<Take> mappedTake(const Shared<Take> &take, const Mappings &mappings, const ParameterTable &table,
                        Idling idling = Idling::On);

} // namespace furiko
