#include "project/project_model.h"

#include "furiko/core/text.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/cubism/model3.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/image/png.h"

#include "furiko/model/motion.h"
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
    return mapped(list.elements(modelListLimit), &JsonNode::toText);
}

Textures restoreTextures(const JsonNode &list, ProjectEntries &entries, Pixels pixels)
{
    Textures textures;
    std::int64_t total = 0;
    for (const JsonNode &name : list.elements(modelListLimit)) {
        const Shared<std::string> file = entries.read(name, pngSizeLimit);
        total += pngSize(*file, entries.file).pixelCount();
        if (total > texturePixelLimit)
            name.fail(badProjectValue, {name.toText()});
        textures.emplace_back(textureIn(file, entries.file, pixels, file));
    }
    decodeIfDue(textures, total, pixels);
    if (Progress unwatched;
        pixels == Pixels::Load) // They are the only copy of the art, which edits start from.
        decodeAll(textures, unwatched);
    for (const Shared<Texture> &texture : textures) {
        if (texture->isDecoded() && texture->failure())
            throw Error(*texture->failure());
    }
    return textures;
}

} // namespace

Json storeModel(const Model &model, const ModelSource *source, std::vector<NamedBytes> &entries)
{
    const auto store = [&](const std::string &ending, std::string bytes) {
        return entries
            .emplace_back(NamedBytes{"model/" + std::to_string(entries.size()) + ending, std::move(bytes)})
            .name;
    };
    const auto isOwn = [&](auto member) { return !source || model.*member != *source->model.*member; };
    const Rig &rig = *model.rig;
    Json json{{"pose", store(".pose3.json", writePose3(model.partSets))}, {"hit_areas", Json::array()}};
    if (isOwn(&Model::rig))
        json["moc"] = store(".moc3", writeMoc3(rig));
    if (isOwn(&Model::textures)) {
        json["textures"] = Json::array();
        for (const std::string_view file : filesOf(model.textures))
            json["textures"].push_back(store(".png", std::string(file)));
    }
    if (isOwn(&Model::motions))
        json["motions"] = storeMotions(model.motions, source, entries);
    if (isOwn(&Model::expressions)) {
        json["expressions"] = Json::array();
        for (const Shared<Expression> &expression : model.expressions)
            json["expressions"].push_back(
                {{"name", expression->name}, {"file", store(".exp3.json", writeExp3(*expression))}});
    }
    for (const HitArea &area : model.hitAreas)
        json["hit_areas"].push_back({{"mesh", area.mesh}, {"name", area.name}});
    json["eye_blink"] = model.eyeBlink;
    json["lip_sync"] = model.lipSync;
    json["parts"] = labelsOf(rig.parts);
    json["deformers"] = labelsOf(rig.deformers);
    json["meshes"] = labelsOf(rig.meshes);
    return json;
}

Model restoreModel(const JsonNode &node, const ModelSource *source, const ParameterTable &parameters,
                   ProjectEntries &entries, Pixels pixels)
{
    const auto isOwn = [&](const char *key) { return !source || node.find(key); };
    Rig rig =
        isOwn("moc") ? readMoc3(entries.read(node["moc"], moc3SizeLimit), entries.file) : *source->model->rig;
    for (RigParameter &parameter : rig.parameters) {
        if (const Parameter *named = parameters.find(parameter.id))
            std::tie(parameter.name, parameter.folder) = std::tie(named->name, named->folder);
    }
    applyLabels(node["parts"], rig.parts);
    applyLabels(node["deformers"], rig.deformers);
    applyLabels(node["meshes"], rig.meshes);

    Model model{.rig = std::move(rig),
                .textures = isOwn("textures") ? restoreTextures(node["textures"], entries, pixels)
                                              : source->model->textures,
                .motions = isOwn("motions")
                               ? restoreMotions(node.elementsOf("motions", modelListLimit), source, entries)
                               : source->model->motions,
                .expressions =
                    isOwn("expressions") ? std::vector<Shared<Expression>>() : source->model->expressions,
                .partSets = readPose3(entries.read(node["pose"], manifestSizeLimit), entries.file),
                .eyeBlink = idsIn(node["eye_blink"]),
                .lipSync = idsIn(node["lip_sync"])};
    for (const JsonNode &entry : node.elementsOf("expressions", modelListLimit)) {
        Expression expression = readExp3(entries.read(entry["file"], manifestSizeLimit), entries.file);
        expression.name = entry["name"].toText();
        model.expressions.emplace_back(std::move(expression));
    }
    for (const JsonNode &area : node["hit_areas"].elements(modelListLimit))
        model.hitAreas.push_back({area["mesh"].toText(), area["name"].toText()});
    return model;
}

} // namespace furiko
