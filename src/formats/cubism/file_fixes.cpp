#include "furiko/formats/cubism/file_fixes.h"

#include "furiko/core/text.h"
#include "furiko/formats/cubism/cubism_json.h"

#include <nlohmann/json.hpp>

namespace furiko {

std::string withMotionsGrouped(std::string_view manifest, const std::filesystem::path &file)
{
    Json json = editableJson(manifest, file);
    Json &groups = json["FileReferences"]["Motions"];
    if (!groups.is_array())
        return std::string(manifest);
    for (const Json &listed : std::exchange(groups, Json::object())) {
        const Json entry = listed.is_object() ? listed : Json{{"File", listed}};
        const Json name = entry.value("File", Json());
        const bool isIdle =
            name.is_string()
            && lowerCase(toUtf8(pathFromUtf8(name.get<std::string>()).filename())).find("idle")
                   != std::string::npos;
        groups[isIdle ? "Idle" : ""].push_back(entry);
    }
    return cubismText(json);
}

std::string withTexturesListed(std::string_view manifest, const std::filesystem::path &file,
                               std::span<const std::string> textures)
{
    Json json = editableJson(manifest, file);
    json["FileReferences"]["Textures"] = std::vector(textures.begin(), textures.end());
    return cubismText(json);
}

} // namespace furiko
