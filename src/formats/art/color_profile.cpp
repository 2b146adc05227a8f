#include "art/color_profile.h"

#include <lcms2.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace furiko {

namespace {

/// Profiles that are all called sRGB differ by a step or two, which is no reason to change every pixel.
bool changesColors(cmsHTRANSFORM transform)
{
    constexpr int largestRounding = 2;
    constexpr auto probes = std::to_array<Rgba>({{200, 80, 70, 255},
                                                 {70, 200, 80, 255},
                                                 {80, 70, 200, 255},
                                                 {128, 128, 128, 255},
                                                 {40, 40, 40, 255}});
    return std::ranges::any_of(probes, [&](Rgba probe) {
        Rgba seen;
        cmsDoTransform(transform, &probe, &seen, 1);
        return std::max({std::abs(seen.r - probe.r), std::abs(seen.g - probe.g), std::abs(seen.b - probe.b)})
               > largestRounding;
    });
}

} // namespace

ColorProfile::ColorProfile(std::string_view profile)
{
    if (profile.empty())
        return;
    using Handle = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
    const Handle own(cmsOpenProfileFromMem(profile.data(), static_cast<cmsUInt32Number>(profile.size())),
                     cmsCloseProfile);
    const Handle srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    if (!own || cmsGetColorSpace(own.get()) != cmsSigRgbData)
        return;
    // Without its cache, a transform can serve several threads.
    if (cmsHTRANSFORM transform =
            cmsCreateTransform(own.get(), TYPE_RGBA_8, srgb.get(), TYPE_RGBA_8, INTENT_RELATIVE_COLORIMETRIC,
                               cmsFLAGS_NOCACHE | cmsFLAGS_COPY_ALPHA))
        m_transform.reset(transform, cmsDeleteTransform);
    if (m_transform && !changesColors(m_transform.get()))
        m_transform.reset();
}

Image ColorProfile::inSrgb(Image image) const
{
    if (!m_transform)
        return image;
    unpremultiply(image.pixels);
    cmsDoTransform(m_transform.get(), image.pixels.data(), image.pixels.data(),
                   static_cast<cmsUInt32Number>(image.pixels.size()));
    return premultipliedImage(std::move(image));
}

} // namespace furiko
