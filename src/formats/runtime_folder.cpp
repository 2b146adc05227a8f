#include "furiko/formats/runtime_folder.h"

#include "cubism_json.h"
#include "furiko/core/text.h"
#include "furiko/formats/moc3.h"
#include "furiko/formats/motion3.h"
#include "furiko/formats/physics3.h"
#include "furiko/formats/png.h"

#include <map>
#include <set>

namespace furiko {
namespace {

std::string writeCdi3(const Rig &rig)
{
    std::vector<std::string> folders;
    for (const Parameter &parameter : rig.parameters) {
        if (!parameter.folder.empty() && std::ranges::count(folders, parameter.folder) == 0)
            folders.push_back(parameter.folder);
    }
    const auto idOf = [&](const std::string &folder) {
        return folder.empty()
                   ? ""
                   : "ParamGroup" + std::to_string(std::ranges::find(folders, folder) - folders.begin() + 1);
    };

    CubismJson json;
    json.object({}, [&] {
        json.integer("Version", 3);
        json.objects("Parameters", rig.parameters, [&](const Parameter &parameter) {
            json.text("Id", parameter.id);
            json.text("GroupId", idOf(parameter.folder));
            json.text("Name", parameter.label());
        });
        json.objects("ParameterGroups", folders, [&](const std::string &folder) {
            json.text("Id", idOf(folder));
            json.text("GroupId", "");
            json.text("Name", folder);
        });
        json.objects("Parts", rig.parts, [&](const Shared<Part> &part) {
            json.text("Id", part->id);
            json.text("Name", part->name.empty() ? part->id : part->name);
        });
    });
    return json.take();
}

class Folder
{
public:
    /// Returns the name that it got, which differs from all others in any letter case.
    std::string add(const std::string &stem, const std::string &ending, std::string bytes)
    {
        std::string name = stem + ending;
        for (int number = 2; !m_taken.insert(lowerCase(name)).second; ++number)
            name = (stem + '_').append(std::to_string(number)).append(ending);
        files.push_back({name, std::move(bytes)});
        return name;
    }

    std::vector<NamedBytes> files;

private:
    std::set<std::string> m_taken;
};

void writeReferences(CubismJson &json, Folder &folder, const Model &model, const PhysicsSet &physics,
                     const std::string &stem)
{
    json.text("Moc", folder.add(stem, ".moc3", writeMoc3(*model.rig)));
    int number = 0;
    json.list("Textures", model.textures, [&](const Shared<Texture> &texture) {
        json.text({}, folder.add(stem + (number < 10 ? ".textures/texture_0" : ".textures/texture_")
                                     + std::to_string(number),
                                 ".png", texture->file(writeTexturePng)));
        ++number;
    });
    if (!physics.groups.empty())
        json.text("Physics", folder.add(stem, ".physics3.json", writePhysics3(physics)));
    if (!model.partSets.sets.empty())
        json.text("Pose", folder.add(stem, ".pose3.json", writePose3(model.partSets)));
    json.text("DisplayInfo", folder.add(stem, ".cdi3.json", writeCdi3(*model.rig)));
    if (!model.expressions.empty()) {
        json.objects("Expressions", model.expressions, [&](const Shared<Expression> &expression) {
            json.text("Name", expression->name);
            json.text("File", folder.add(stem + ".expressions/" + safeFileName(expression->name),
                                         ".exp3.json", writeExp3(*expression)));
        });
    }

    std::map<std::string, std::vector<const Motion *>> groups;
    for (const Shared<Motion> &motion : model.motions)
        groups[motion->group.empty() ? "Other" : motion->group].push_back(&*motion);
    json.object("Motions", [&] {
        for (const auto &[group, motions] : groups) {
            json.objects(group, motions, [&](const Motion *motion) {
                json.text("File", folder.add(stem + ".motions/" + safeFileName(motion->name), ".motion3.json",
                                             writeMotion3(*motion)));
                json.number("FadeInTime", motion->fadeIn);
                json.number("FadeOutTime", motion->fadeOut);
            });
        }
    });
}

} // namespace

std::vector<NamedBytes> runtimeFiles(const Model &model, const PhysicsSet &physics,
                                     const std::string &manifestName)
{
    Folder folder;
    CubismJson json;
    json.object({}, [&] {
        json.integer("Version", 3);
        json.object("FileReferences", [&] {
            writeReferences(json, folder, model, physics, safeFileName(bareName(pathFromUtf8(manifestName))));
        });
        json.objects("Groups",
                     std::array{std::pair("EyeBlink", &model.eyeBlink), std::pair("LipSync", &model.lipSync)},
                     [&](const auto &group) {
                         json.text("Target", "Parameter");
                         json.text("Name", group.first);
                         json.texts("Ids", *group.second);
                     });
        json.objects("HitAreas", model.hitAreas, [&](const HitArea &area) {
            json.text("Id", area.mesh);
            json.text("Name", area.name);
        });
    });
    folder.files.push_back({manifestName, json.take()});
    return std::move(folder.files);
}

} // namespace furiko
