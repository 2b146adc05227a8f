#include "furiko/formats/cubism/runtime_folder.h"

#include "cubism/cubism_json.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/cdi3.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/formats/image/png.h"

#include <map>
#include <set>

namespace furiko {
namespace {

class Folder
{
public:
    explicit Folder(std::span<const std::string> reserved)
    {
        std::ranges::transform(reserved, std::inserter(m_taken, m_taken.end()), lowerCase);
    }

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
                                     const std::string &manifestName, std::span<const std::string> reserved)
{
    Folder folder(reserved);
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
