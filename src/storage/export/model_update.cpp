#include "furiko/storage/model_update.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/formats/cubism/cdi3.h"
#include "furiko/formats/cubism/cubism_json.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/formats/cubism/runtime_faults.h"
#include "furiko/formats/vts/vtube_json.h"
#include "furiko/rig/objects.h"

#include "export/motion_update.h"
#include "furiko/model/motion.h"
#include <nlohmann/json.hpp>

namespace furiko {

namespace {

/// Drops the items of a list for which `revise` says so. It may also change them.
void reviseList(Json &owner, const char *key, const std::function<bool(Json &)> &revise)
{
    if (!owner.contains(key) || !owner[key].is_array())
        return;
    for (Json &item : std::exchange(owner[key], Json::array())) {
        if (revise(item))
            owner[key].push_back(std::move(item));
    }
}

/// Returns the names, without their folders, that some file of `before` has and none of `after`.
std::set<std::string> bareNamesGone(const ModelSource::Files &before, const ModelSource::Files &after)
{
    std::set<std::string> names;
    for (const auto &[name, bytes] : before)
        names.insert(name.substr(name.rfind('/') + 1));
    for (const auto &[name, bytes] : after)
        names.erase(name.substr(name.rfind('/') + 1));
    return names;
}

class Updater
{
public:
    explicit Updater(const Document &document)
        : m_document(document)
    {}

    ModelSource run()
    {
        if (m_model.rig != m_source.model->rig) {
            updateMoc();
            updateDisplayNames();
            dropLostMeshes();
        }
        if (!m_source.renamedParameters.empty())
            renameParameters();
        if (m_model.expressions != m_source.model->expressions)
            updateExpressions();
        updateHitAreas();
        if (m_model.partSets != m_source.model->partSets)
            updatePoseGroups();
        updateGroup("EyeBlink", m_model.eyeBlink, m_manifest.eyeBlink);
        updateGroup("LipSync", m_model.lipSync, m_manifest.lipSync);
        if (hasEditedPhysics(m_document))
            m_result.files[fileFor("Physics", m_manifest.physics, ".physics3.json")] = physics3Of(m_document);
        if (m_document.vtsEdit && m_source.vts)
            m_result.files[m_source.vtsFile] = writeVtubeOver(
                vtsOf(m_document), m_files.bytesOf(m_source.vtsFile), m_files.pathOf(m_source.vtsFile));
        if (m_model.motions != m_source.model->motions)
            edit(m_source.manifest,
                 updateMotions(m_model, m_source, m_result, std::bind_front(&Updater::freeName, this)));
        if (const std::set<std::string> gone = bareNamesGone(m_source.files, m_result.files);
            m_source.vts && !gone.empty())
            m_result.files[m_source.vtsFile] =
                withoutHotkeysFor(*m_result.files[m_source.vtsFile], gone, m_files.pathOf(m_source.vtsFile));
        return std::move(m_result);
    }

private:
    /// Writes the file again only if that changes it. One that is not there, or is not the JSON that it
    /// should be, stays as it is, and then this returns false.
    bool edit(const std::string &named, const std::function<void(Json &)> &change)
    {
        const std::optional<std::string> name = m_files.find(named);
        const Result<Json> before = attempt<Json>(
            [&] { return editableJson(*m_result.files.at(name.value()), {}, motion3ValueLimit); });
        if (!before)
            return false;
        try {
            Json after = *before;
            change(after);
            if (after != *before)
                m_result.files[*name] = cubismTextOver(*m_result.files[*name], *before, after);
            return true;
        } catch (const Json::type_error &) {
            return false;
        }
    }

    /// Returns the file that the model3.json names under that key. If it names none, or one that is outside
    /// the model's folder and was not taken, it is made to name a new one.
    std::string fileFor(const char *key, const std::string &named, const char *ending)
    {
        if (const std::optional<std::string> own = m_files.find(named))
            return *own;
        if (!named.empty() && !leadsOutside(plainName(named)) && !FileIndex(m_source.unreadable).find(named))
            return plainName(named);
        std::string name = freeName(safeFileName(bareName(pathFromUtf8(m_source.manifest))), ending);
        edit(m_source.manifest, [&](Json &manifest) { manifest["FileReferences"][key] = name; });
        return name;
    }

    void updateMoc()
    {
        const int version = moc3VersionOf(m_files.bytesOf(m_manifest.moc));
        // Names and locks are not in a moc3, so a rig may differ and its moc3 not.
        if (std::string moc = writeMoc3(*m_model.rig, version);
            moc != writeMoc3(*m_source.model->rig, version))
            m_result.files[*m_files.find(m_manifest.moc)] = std::move(moc);
    }

    void updateDisplayNames()
    {
        Rig before = *m_source.model->rig;
        for (Parameter &parameter : before.parameters)
            parameter.id = renamed(parameter.id);
        const bool isReadable = std::ranges::none_of(m_source.faults, [](const Diagnostic &fault) {
            return fault.message.code == "no-display-names";
        });
        const bool isEdited =
            isReadable && edit(m_manifest.displayInfo, [&](Json &file) {
                reviseList(file, "Parameters", [this](Json &entry) { return reviseId(entry["Id"]); });
                reviseList(file, "CombinedParameters", [this](Json &ids) {
                    return std::all_of(ids.begin(), ids.end(), std::bind_front(&Updater::reviseId, this));
                });
                updateCdi3(file, *m_model.rig, before);
            });
        // A file that is missing or damaged gave no names, so any that the rig has are the user's.
        const auto isLabelled = [](const Parameter &own) { return !own.name.empty() || !own.folder.empty(); };
        const auto isNamed = [](const Shared<Part> &part) { return !part->name.empty(); };
        if (!isEdited
            && (std::ranges::any_of(m_model.rig->parameters, isLabelled)
                || std::ranges::any_of(m_model.rig->parts, isNamed)))
            m_result.files[fileFor("DisplayInfo", m_manifest.displayInfo, ".cdi3.json")] =
                writeCdi3(*m_model.rig);
    }

    void dropLostMeshes()
    {
        const auto stays = [this](const Json &entry) {
            const ObjectRef mesh{ObjectRef::MeshKind, entry.value("Id", "")};
            return indexOf(*m_model.rig, mesh) || !indexOf(*m_source.model->rig, mesh);
        };
        edit(m_source.manifest, [&](Json &manifest) { reviseList(manifest, "HitAreas", stays); });
        edit(m_manifest.userData,
             [&](Json &file) { reviseCounted(file, "UserData", JsonKind::UserData, stays); });
    }

    void updateHitAreas()
    {
        const std::vector<HitArea> &before = m_source.model->hitAreas, &now = m_model.hitAreas;
        if (before == now)
            return;
        edit(m_source.manifest, [&](Json &manifest) {
            reviseList(manifest, "HitAreas", [&](const Json &entry) {
                return findIn(now, HitArea{entry.value("Id", ""), entry.value("Name", "")}) != nullptr;
            });
            for (const HitArea &area : now) {
                if (!findIn(before, area))
                    manifest["HitAreas"].push_back({{"Id", area.mesh}, {"Name", area.name}});
            }
        });
    }

    void updatePoseGroups()
    {
        const std::string file = fileFor("Pose", m_manifest.pose, ".pose3.json"),
                          bytes = writePose3(m_model.partSets);
        if (!edit(m_manifest.pose, [&](Json &json) { json["Groups"] = Json::parse(bytes)["Groups"]; }))
            m_result.files[file] = bytes;
    }

    void renameParameters()
    {
        std::vector<std::string> motions = m_files.looseFiles(".motion3.json");
        std::ranges::transform(m_manifest.motions, std::back_inserter(motions), &Manifest::MotionEntry::file);
        for (const std::string &name : distinctFiles(motions)) {
            edit(name, [this](Json &motion) {
                reviseCounted(motion, "Curves", JsonKind::Motion, [this](Json &curve) {
                    return curve.value("Target", "") != "Parameter" || reviseId(curve["Id"]);
                });
            });
        }
        std::vector<std::string> expressions = m_files.looseFiles(".exp3.json");
        std::ranges::transform(m_manifest.expressions, std::back_inserter(expressions),
                               &Manifest::ExpressionEntry::file);
        for (const std::string &name : distinctFiles(expressions))
            edit(name, [this](Json &expression) {
                reviseList(expression, "Parameters", [this](Json &change) { return reviseId(change["Id"]); });
            });
        edit(m_source.manifest, [this](Json &manifest) {
            reviseList(manifest, "Groups", [this](Json &group) {
                reviseList(group, "Ids", std::bind_front(&Updater::reviseId, this));
                return true;
            });
            if (manifest.contains("Controllers"))
                reviseIdsWithin(manifest["Controllers"]);
        });
        std::vector<std::string> others = m_files.looseFiles(".json");
        std::erase_if(others, [&](const std::string &name) {
            return name == m_source.vtsFile || std::ranges::count(motions, name) > 0
                   || std::ranges::count(expressions, name) > 0;
        });
        others.insert(others.end(), m_manifest.others.begin(), m_manifest.others.end());
        for (const std::string &name : distinctFiles(others))
            edit(name, std::bind_front(&Updater::reviseIdsWithin, this));
    }

    /// Follows the parameters' ids in JSON that Furiko has no other use for, such as a motionsync3.json. An
    /// entry of a list goes with the parameter that it is about.
    void reviseIdsWithin(Json &value) const
    {
        if (value.is_array()) {
            for (Json &item : std::exchange(value, Json::array())) {
                const bool stays =
                    !item.is_object() || !item.contains("Id") || item.contains("Targets")
                    || reviseId(item["Id"]); // The id of a mapping to targets is that of a sound.
                reviseIdsWithin(item);
                if (stays)
                    value.push_back(std::move(item));
            }
        }
        for (auto it = value.begin(); value.is_object() && it != value.end(); ++it) {
            if (it.key() != "AudioParameters")
                reviseIdsWithin(*it);
        }
    }

    /// Updates the expressions. They are matched by their names, which may repeat.
    void updateExpressions()
    {
        std::vector<Shared<Expression>> left = m_model.expressions;
        for (std::size_t i = 0; i < m_source.expressionFiles.size(); ++i) {
            const std::string &file = m_source.expressionFiles[i];
            const auto own = std::ranges::find(left, m_source.model->expressions[i]->name,
                                               [](const auto &expression) { return expression->name; });
            if (own == left.end()) {
                dropExpression(m_source.model->expressions[i]->name, file);
                continue;
            }
            if (m_result.files.contains(file)
                && readExp3(*m_result.files.at(file), {}).changes != (*own)->changes)
                edit(file,
                     [&](Json &json) { json["Parameters"] = Json::parse(writeExp3(**own))["Parameters"]; });
            left.erase(own);
        }
        const std::string beside = m_source.expressionFiles.empty() ? "" : m_source.expressionFiles.front();
        for (const Shared<Expression> &expression : left) {
            const std::string file = freeName(
                beside.substr(0, beside.rfind('/') + 1) + safeFileName(expression->name), ".exp3.json");
            m_result.files[file] = writeExp3(*expression);
            edit(m_source.manifest, [&](Json &manifest) {
                manifest["FileReferences"]["Expressions"].push_back(
                    {{"Name", expression->name}, {"File", file}});
            });
        }
    }

    void dropExpression(const std::string &name, const std::string &file)
    {
        bool isStillNamed = false;
        edit(m_source.manifest, [&](Json &manifest) {
            reviseList(manifest["FileReferences"], "Expressions", [&](const Json &entry) {
                const bool namesFile = m_files.find(entry.value("File", "")) == file;
                const bool stays = !namesFile || entry.value("Name", name) != name;
                isStillNamed |= namesFile && stays;
                return stays;
            });
        });
        if (!isStillNamed)
            m_result.files.erase(file);
    }

    std::string freeName(const std::string &stem, const std::string &ending) const
    {
        FileIndex taken(m_result.files);
        for (const auto &[name, why] : m_source.unreadable)
            taken.add(name);
        for (const auto &[name, file] : m_source.passedOver)
            taken.add(name);
        std::string name = stem + ending;
        for (int number = 2; taken.find(name); ++number)
            name = (stem + '_').append(std::to_string(number)).append(ending);
        return name;
    }

    void updateGroup(const char *name, const std::vector<std::string> &ids,
                     const std::vector<std::string> &before)
    {
        if (ids == before)
            return;
        edit(m_source.manifest, [&](Json &manifest) {
            Json &groups = manifest["Groups"];
            const auto found = std::find_if(groups.begin(), groups.end(), [&](const Json &group) {
                return group.value("Name", "") == name;
            });
            (found != groups.end()
                 ? *found
                 : groups.emplace_back(Json{{"Target", "Parameter"}, {"Name", name}}))["Ids"] = ids;
        });
    }

    static void reviseCounted(Json &file, const char *key, JsonKind kind,
                              const std::function<bool(Json &)> &revise)
    {
        const std::size_t count = file.value(key, Json()).size();
        reviseList(file, key, revise);
        if (file.value(key, Json()).size() != count)
            recount(file, kind);
    }

    std::set<std::string> distinctFiles(const std::vector<std::string> &named) const
    {
        std::set<std::string> names;
        for (const std::string &name : named)
            names.insert(m_files.find(name).value_or(name));
        return names;
    }

    std::string renamed(const std::string &id) const
    {
        const auto found = m_source.renamedParameters.find(id);
        return found == m_source.renamedParameters.end() ? id : found->second;
    }

    /// Returns whether that parameter is still there.
    bool reviseId(Json &id) const
    {
        if (!id.is_string() || !m_source.renamedParameters.contains(id))
            return true;
        id = renamed(id);
        return !id.get_ref<const std::string &>().empty();
    }

    const Document &m_document;
    const Model &m_model = *m_document.loadedModel();
    const ModelSource &m_source = *m_document.modelSource();
    const ModelFiles m_files{m_source};
    const Manifest &m_manifest = m_files.manifest();
    ModelSource m_result = m_source;
};

} // namespace

ModelSource updatedFiles(const Document &document)
{
    return Updater(document).run();
}

std::string physics3Of(const Document &document)
{
    const PhysicsSet physics = physicsOf(document).physics;
    const ModelSource *source = document.modelSource();
    if (!source || !source->physics)
        return writePhysics3(physics);
    const ModelFiles files(*source);
    return writePhysics3Over(physics, files.bytesOf(files.manifest().physics),
                             files.pathOf(files.manifest().physics));
}

} // namespace furiko
