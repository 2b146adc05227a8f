#include "project/project_model.h"

#include "furiko/core/parallel.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/cubism/model3.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/image/png.h"

#include <nlohmann/json.hpp>

namespace furiko {
namespace {

constexpr int modelListLimit = 1'000'000;

Json labelsOf(const auto &objects)
{
    Json list = Json::array();
    for (const auto &object : objects)
        list.push_back({{"name", object->name}, {"locked", object->locked}});
    return list;
}

void applyLabels(const JsonNode &list, auto &objects)
{
    const std::vector<JsonNode> labels = list.elements(static_cast<int>(objects.size()));
    for (std::size_t i = 0; i < labels.size(); ++i) {
        change(objects[i], [&](auto &object) {
            object.name = labels[i]["name"].toText();
            object.locked = labels[i]["locked"].toBool();
        });
    }
}

std::vector<std::string> idsIn(const JsonNode &list)
{
    std::vector<std::string> ids;
    for (const JsonNode &id : list.elements(modelListLimit))
        ids.push_back(id.toText());
    return ids;
}

Textures restoreTextures(const JsonNode &list, ProjectEntries &entries, Pixels pixels)
{
    std::vector<std::string> files;
    std::int64_t total = 0;
    for (const JsonNode &name : list.elements(modelListLimit)) {
        total += pngPixelCount(files.emplace_back(entries.read(name, pngSizeLimit)), entries.file);
        if (total > texturePixelLimit)
            name.fail(badProjectValue, {name.toText()});
    }
    Textures textures(files.size());
    forEachInParallel(static_cast<int>(files.size()), [&](int i, int) {
        textures[i] = textureFrom(std::move(files[i]), entries.file, pixels);
    });
    return textures;
}

} // namespace

Json storeModel(const Model &model, std::vector<NamedBytes> &entries)
{
    const auto store = [&](const std::string &ending, std::string bytes) {
        return entries
            .emplace_back(NamedBytes{"model/" + std::to_string(entries.size()) + ending, std::move(bytes)})
            .name;
    };
    const Rig &rig = *model.rig;
    Json json{{"moc", store(".moc3", writeMoc3(rig))},
              {"pose", store(".pose3.json", writePose3(model.partSets))}};
    for (const char *list : {"textures", "motions", "expressions", "hit_areas"})
        json[list] = Json::array();
    for (const Shared<Texture> &texture : model.textures)
        json["textures"].push_back(store(".png", texture->file(writeTexturePng)));
    for (const Shared<Motion> &motion : model.motions)
        json["motions"].push_back({{"name", motion->name},
                                   {"group", motion->group},
                                   {"file", store(".motion3.json", writeMotion3(*motion))}});
    for (const Shared<Expression> &expression : model.expressions)
        json["expressions"].push_back(
            {{"name", expression->name}, {"file", store(".exp3.json", writeExp3(*expression))}});
    for (const HitArea &area : model.hitAreas)
        json["hit_areas"].push_back({{"mesh", area.mesh}, {"name", area.name}});
    json["eye_blink"] = model.eyeBlink;
    json["lip_sync"] = model.lipSync;
    json["parts"] = labelsOf(rig.parts);
    json["deformers"] = labelsOf(rig.deformers);
    json["meshes"] = labelsOf(rig.meshes);
    return json;
}

Model restoreModel(const JsonNode &node, const ParameterTable &parameters, ProjectEntries &entries,
                   Pixels pixels)
{
    Rig rig = readMoc3(entries.read(node["moc"], moc3SizeLimit), entries.file);
    for (RigParameter &parameter : rig.parameters) {
        if (const Parameter *named = parameters.find(parameter.id))
            std::tie(parameter.name, parameter.folder) = std::tie(named->name, named->folder);
    }
    applyLabels(node["parts"], rig.parts);
    applyLabels(node["deformers"], rig.deformers);
    applyLabels(node["meshes"], rig.meshes);

    Model model{.rig = std::move(rig),
                .textures = restoreTextures(node["textures"], entries, pixels),
                .partSets = readPose3(entries.read(node["pose"], manifestSizeLimit), entries.file),
                .eyeBlink = idsIn(node["eye_blink"]),
                .lipSync = idsIn(node["lip_sync"])};
    for (const JsonNode &entry : node["motions"].elements(modelListLimit)) {
        Motion motion = readMotion3(entries.read(entry["file"], motion3SizeLimit), entries.file);
        motion.name = entry["name"].toText();
        motion.group = entry["group"].toText();
        model.motions.emplace_back(std::move(motion));
    }
    for (const JsonNode &entry : node["expressions"].elements(modelListLimit)) {
        Expression expression = readExp3(entries.read(entry["file"], manifestSizeLimit), entries.file);
        expression.name = entry["name"].toText();
        model.expressions.emplace_back(std::move(expression));
    }
    for (const JsonNode &area : node["hit_areas"].elements(modelListLimit))
        model.hitAreas.push_back({area["mesh"].toText(), area["name"].toText()});
    return model;
}

} // namespace furiko
