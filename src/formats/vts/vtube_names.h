#pragma once

#include "furiko/document/vts_settings.h"

// The reader and the writer of a .vtube.json share these keys.
namespace furiko {

template <typename Value>
struct MappingKey {
    const char *key;
    Value Mapping::*member;
};

inline constexpr std::array<MappingKey<std::string>, 3> mappingTexts{
    {{"Name", &Mapping::name}, {"Input", &Mapping::input}, {"OutputLive2D", &Mapping::output}}};
inline constexpr std::array<MappingKey<float>, 4> mappingEnds{{{"InputRangeLower", &Mapping::inputLower},
                                                               {"InputRangeUpper", &Mapping::inputUpper},
                                                               {"OutputRangeLower", &Mapping::outputLower},
                                                               {"OutputRangeUpper", &Mapping::outputUpper}}};
inline constexpr std::array<MappingKey<bool>, 4> mappingSwitches{{{"ClampInput", &Mapping::clampsInput},
                                                                  {"ClampOutput", &Mapping::clampsOutput},
                                                                  {"UseBlinking", &Mapping::blinks},
                                                                  {"UseBreathing", &Mapping::breathes}}};
/// The keys are in the order of vtsMultiplierLists.
inline constexpr std::array multiplierKeys{"PhysicsMultipliersPerPhysicsGroup",
                                           "WindMultipliersPerPhysicsGroup",
                                           "DraggingPhysicsMultipliersPerPhysicsGroup"};

} // namespace furiko
