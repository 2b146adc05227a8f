#include "export/runtime_folder.h"

#include "furiko/core/text.h"
#include "furiko/formats/cubism/cdi3.h"
#include "furiko/formats/cubism/cubism_json.h"
#include "furiko/formats/cubism/file_index.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/formats/image/texture.h"
#include "furiko/storage/unused_paint.h"

#include "export/motion_update.h"
#include "furiko/model/motion.h"
#include <nlohmann/json.hpp>

namespace furiko {

namespace {

class NewFolder
{
public:
    /// Adds a file and returns its name, which differs from all others on any system.
    std::string add(const std::string &stem, const std::string &ending, std::string bytes)
    {
        std::string name = stem + ending;
        for (int number = 2; !m_taken.insert(foldedName(name)).second; ++number)
            name = (stem + '_').append(std::to_string(number)).append(ending);
        files[name] = std::move(bytes);
        return name;
    }

    ModelSource::Files files;

private:
    std::set<std::string> m_taken;
};

Json writeReferences(NewFolder &folder, const Model &model, const PhysicsSet &physics,
                     const std::string &stem)
{
    Json json{{"Moc", folder.add(stem, ".moc3", writeMoc3(*model.rig))}, {"Textures", Json::array()}};
    const Textures shown = withoutUnusedPaint(*model.rig, model.textures);
    const std::vector<std::string_view> textures = filesOf(shown);
    for (std::size_t i = 0; i < textures.size(); ++i) {
        const std::string name =
            stem + (i < 10 ? ".textures/texture_0" : ".textures/texture_") + std::to_string(i);
        json["Textures"].push_back(folder.add(name, ".png", std::string(textures[i])));
    }
    if (!physics.groups.empty())
        json["Physics"] = folder.add(stem, ".physics3.json", writePhysics3(physics));
    if (!model.partSets.sets.empty())
        json["Pose"] = folder.add(stem, ".pose3.json", writePose3(model.partSets));
    json["DisplayInfo"] = folder.add(stem, ".cdi3.json", writeCdi3(*model.rig));
    for (const Shared<Expression> &expression : model.expressions) {
        const std::string file = folder.add(stem + ".expressions/" + safeFileName(expression->name),
                                            ".exp3.json", writeExp3(*expression));
        json["Expressions"].push_back({{"Name", expression->name}, {"File", file}});
    }
    json["Motions"] = Json::object();
    for (const Shared<Motion> &motion : model.motions) {
        const std::string file = folder.add(stem + ".motions/" + safeFileName(motion->name), ".motion3.json",
                                            writeMotion3(*motion));
        std::string sound;
        if (motion->sound && motion->sound->bytes) {
            const auto [name, ending] = soundNameOf(*motion->sound);
            sound =
                folder.add(std::string(stem).append(".sounds/").append(name), ending, **motion->sound->bytes);
        }
        json["Motions"][motion->group.value_or("")].push_back(motionEntryOf(*motion, file, sound));
    }
    return json;
}

} // namespace

ModelSource runtimeFiles(const Model &model, const PhysicsSet &physics, const std::string &manifestName)
{
    NewFolder folder;
    const auto group = [](const char *name, const std::vector<std::string> &ids) {
        return Json{{"Target", "Parameter"}, {"Name", name}, {"Ids", ids}};
    };
    Json manifest{
        {"Version", 3},
        {"FileReferences",
         writeReferences(folder, model, physics, safeFileName(bareName(pathFromUtf8(manifestName))))},
        {"Groups", Json::array({group("EyeBlink", model.eyeBlink), group("LipSync", model.lipSync)})},
        {"HitAreas", Json::array()}};
    for (const HitArea &area : model.hitAreas)
        manifest["HitAreas"].push_back({{"Id", area.mesh}, {"Name", area.name}});
    folder.files[manifestName] = cubismText(manifest);
    return {manifestName, std::move(folder.files)};
}

} // namespace furiko
