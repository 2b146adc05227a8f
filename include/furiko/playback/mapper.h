#pragma once

#include "furiko/model/face_take.h"
#include "furiko/playback/idle.h"

namespace furiko {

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

enum class Idling { Off, On };

/// With a curve for each mapped parameter in place of those of the face. Any other take stays as it is.
Shared<Take> mappedTake(const Shared<Take> &take, const Mappings &mappings, const ParameterTable &table,
                        Idling idling = Idling::On);

} // namespace furiko
