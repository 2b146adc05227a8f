#pragma once

#include "furiko/core/image.h"

#include <memory>
#include <string_view>

namespace furiko {

/// Converts pictures from an ICC profile to sRGB, which is how runtimes show a texture. It changes nothing if
/// the profile is missing, damaged, not for RGB, or as good as sRGB.
class ColorProfile
{
public:
    explicit ColorProfile(std::string_view profile);

    /// Any thread may call this.
    [[nodiscard]] Image inSrgb(Image image) const;

private:
    std::shared_ptr<void> m_transform;
};

} // namespace furiko
