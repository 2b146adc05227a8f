#include "project/project_model.h"

#include "furiko/core/lists.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/sound.h"

#include <nlohmann/json.hpp>

namespace furiko {

Json storeMotions(const std::vector<Shared<Motion>> &motions, const ModelSource *source,
                  std::vector<NamedBytes> &entries)
{
    const auto store = [&](const char *ending, std::string bytes) {
        return entries
            .emplace_back(NamedBytes{"motions/" + std::to_string(entries.size()) + ending, std::move(bytes)})
            .name;
    };
    Json list = Json::array();
    for (const Shared<Motion> &motion : motions) {
        if (const std::optional<int> unedited =
                source ? indexIn(source->model->motions, motion) : std::nullopt) {
            list.push_back({{"unedited", *unedited}});
            continue;
        }
        Json &json = list.emplace_back(
            Json{{"name", motion->name}, {"file", store(".motion3.json", writeStoredMotion3(*motion))}});
        if (motion->group)
            json["group"] = *motion->group;
        if (motion->listedFadeIn)
            json["listed_fade_in"] = widened(*motion->listedFadeIn);
        if (motion->listedFadeOut)
            json["listed_fade_out"] = widened(*motion->listedFadeOut);
        if (motion->sound)
            json["sound"] = motion->sound->name;
        if (motion->sound && motion->sound->bytes)
            json["sound_file"] = store(".sound", **motion->sound->bytes);
        if (!motion->file.empty())
            json["source_name"] = motion->file;
        if (motion->original)
            json["original"] = store(".motion3.json", **motion->original);
    }
    return list;
}

std::vector<Shared<Motion>> restoreMotions(const std::vector<JsonNode> &list, const ModelSource *source,
                                           ProjectEntries &entries)
{
    const std::span<const Shared<Motion>> unedited =
        source ? std::span(source->model->motions) : std::span<const Shared<Motion>>();
    std::vector<Shared<Motion>> motions;
    for (const JsonNode &node : list) {
        if (const std::optional<JsonNode> index = node.find("unedited")) {
            if (index->toInt() < 0 || index->toInt() >= std::ssize(unedited))
                index->fail(badProjectValue, {std::to_string(index->toInt())});
            motions.push_back(unedited[index->toInt()]);
            continue;
        }
        Motion motion = readStoredMotion3(entries.read(node["file"], motion3SizeLimit), entries.file);
        motion.name = node["name"].toText();
        if (const std::optional<JsonNode> group = node.find("group"))
            motion.group = group->toText();
        motion.listedFadeIn = readFade(node, "listed_fade_in");
        motion.listedFadeOut = readFade(node, "listed_fade_out");
        if (const std::optional<JsonNode> sound = node.find("sound"))
            motion.sound = {sound->toText()};
        if (const std::optional<JsonNode> sound = node.find("sound_file"); sound && motion.sound)
            motion.sound->bytes = entries.read(*sound, soundSizeLimit);
        motion.file = node.textOr("source_name");
        if (const std::optional<JsonNode> original = node.find("original"))
            motion.original = entries.read(*original, motion3SizeLimit);

        // Before version 6 a model's motions were always those of its source, with other parameters at most.
        if (entries.version < 6 && unedited.size() == list.size()) {
            std::vector<Curve> curves = std::move(motion.curves);
            motion = *unedited[motions.size()];
            motion.curves = std::move(curves);
        }
        motions.emplace_back(std::move(motion));
    }
    return motions;
}

} // namespace furiko
