#include "furiko/core/result.h"
#include "furiko/formats/cubism/cdi3.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/cubism/physics3.h"
#include "furiko/formats/image/png.h"
#include "furiko/formats/vts/vtube_json.h"

#include "furiko/model/motion.h"
#include "furiko/rig/objects.h"
#include <algorithm>

namespace furiko {

namespace {

constexpr Message noDisplayNames{Severity::Warning, "no-display-names",
                                 FURIKO_TEXT("parameters are shown by id")};
constexpr Message unlistedTexture{Severity::Warning, "texture-unreadable",
                                  FURIKO_TEXT("the moc3 uses %1 textures, but only %2 are listed")};
constexpr Message noMotion{Severity::Warning, "motion-unreadable", FURIKO_TEXT("a motion is left out")};
constexpr Message noExpression{Severity::Warning, "expression-unreadable",
                               FURIKO_TEXT("an expression is left out")};
constexpr Message noVtsSettings{
    Severity::Warning, "vtube-unreadable",
    FURIKO_TEXT("VTube Studio's settings are passed over, and the default mappings are used")};
constexpr Message noPartSets{Severity::Warning, "pose-unreadable",
                             FURIKO_TEXT("all parts are shown at once")};
constexpr Message noSound{Severity::Warning, "sound-missing", FURIKO_TEXT("the sound %1 is missing")};
constexpr Message tooManyPixels{Severity::Error, "too-large",
                                FURIKO_TEXT("the model's textures have over %1 megapixels in all")};

constexpr Message physicsMissing{Severity::Warning, "physics-unreadable",
                                 FURIKO_TEXT("the model opens without its physics")};
constexpr Message namedFileTooLarge{Severity::Error, "too-large",
                                    FURIKO_TEXT("the file is too large; the limit is %1 MB")};

class ModelFileReader
{
public:
    ModelFileReader(ModelSource &source, const ModelSource *earlier)
        : m_source(source)
        , m_earlier(earlier)
        , m_files(source)
        , m_faults(source.faults)
    {}

    Model readModel(Pixels pixels)
    {
        Model model{.rig = readRig(),
                    .eyeBlink = m_manifest.eyeBlink,
                    .lipSync = m_manifest.lipSync,
                    .hitAreas = m_manifest.hitAreas};
        model.textures = readTextures(pixels);
        checkTextureCount(model);

        for (const Manifest::MotionEntry &entry : m_manifest.motions) {
            if (!entry.sound.empty() && !m_files.find(entry.sound))
                m_faults.push_back({noSound, {entry.sound}, {m_manifest.path}});
            if (!entry.file.empty())
                orWarn(noMotion, [&] { model.motions.emplace_back(readMotion(entry, true)); });
        }
        for (const std::string &name : m_files.looseFiles(".motion3.json"))
            orWarn(noMotion, [&] { model.motions.emplace_back(readMotion({.file = name}, false)); });
        std::vector<Manifest::ExpressionEntry> expressions = m_manifest.expressions;
        for (const std::string &name : m_files.looseFiles(".exp3.json"))
            expressions.push_back({.file = name});
        for (const Manifest::ExpressionEntry &entry : expressions)
            orWarn(noExpression, [&] { model.expressions.emplace_back(readExpression(entry)); });
        if (!m_manifest.pose.empty())
            orWarn(noPartSets, [&] { model.partSets = read(m_manifest.pose, manifestSizeLimit, readPose3); });
        return model;
    }

    std::optional<Shared<PhysicsSet>> readPhysics(Diagnostics &notes)
    {
        if (m_manifest.physics.empty())
            return std::nullopt;
        try {
            return read(m_manifest.physics, physics3SizeLimit,
                        [&](std::string_view bytes, const std::filesystem::path &path) {
                            return readPhysics3(bytes, path, notes);
                        });
        } catch (const Error &error) {
            // This fault goes first, as nothing else that a model can lack matters as much to Furiko.
            const bool isAbsent = error.diagnostic().message.code == "cannot-read";
            m_faults.insert(m_faults.begin(),
                            {isAbsent ? physicsMissing : physicsDamaged, {}, {}, {error.diagnostic()}});
            return std::nullopt;
        }
    }

    void readVts()
    {
        m_source.vtsFile = m_files.vtubeFile().value_or("");
        if (!m_source.vtsFile.empty())
            orWarn(noVtsSettings, [&] {
                m_source.vts = readVtube(m_files.bytesOf(m_source.vtsFile), m_files.pathOf(m_source.vtsFile));
            });
    }

private:
    template <typename Reader>
    std::invoke_result_t<Reader, std::string_view, std::filesystem::path>
    read(const std::string &name, std::uintmax_t limit, Reader reader)
    {
        constexpr std::uintmax_t jsonWeight = 8;
        const std::string &bytes = m_files.bytesOf(name);
        const std::filesystem::path path = m_files.pathOf(name);
        if (bytes.size() > limit)
            throw Error({namedFileTooLarge, {std::to_string(limit / megabyte)}, {path}});
        // A list may name one file many times, so each reading is paid for.
        const std::uintmax_t cost = bytes.size() * (nameEndsWith(path, ".json") ? jsonWeight : 1);
        if (cost > m_allowance)
            throw Error({modelTooLarge, {}, {path}});
        m_allowance -= cost;
        return reader(bytes, path);
    }

    void orWarn(const Message &consequence, const auto &step)
    {
        try {
            step();
        } catch (const Error &error) {
            m_faults.push_back({consequence, {}, {}, {error.diagnostic()}});
        }
    }

    Rig readRig()
    {
        Rig rig = read(m_manifest.moc, moc3SizeLimit, readMoc3);
        const auto name = [&](std::string_view bytes, const std::filesystem::path &path) {
            rig = withDisplayNames(rig, bytes, path);
        };
        if (!m_manifest.displayInfo.empty())
            orWarn(noDisplayNames, [&] { read(m_manifest.displayInfo, manifestSizeLimit, name); });
        label(rig.parts, Identity::PartKind);
        label(rig.deformers, Identity::DeformerKind);
        label(rig.meshes, Identity::MeshKind);
        return rig;
    }

    void label(auto &objects, Identity::Kind kind) const
    {
        std::map<std::string_view, const Identity *> identities;
        for (const Identity &identity : m_source.identities) {
            if (identity.kind == kind)
                identities.emplace(identity.id, &identity);
        }
        for (auto &object : objects) {
            if (const auto found = identities.find(object->id); found != identities.end())
                change(object, [&](auto &own) {
                    std::tie(own.name, own.locked) = std::tie(found->second->name, found->second->isLocked);
                });
        }
    }

    std::optional<Shared<Texture>> earlierTextureOf(const Shared<std::string> &bytes) const
    {
        if (!m_earlier)
            return std::nullopt;
        const ModelFiles files(*m_earlier);
        for (std::size_t i = 0; i < files.manifest().textures.size(); ++i) {
            const std::optional<std::string> name = files.find(files.manifest().textures[i]);
            if (name && m_earlier->files.at(*name) == bytes && i < m_earlier->model->textures.size())
                return m_earlier->model->textures[i];
        }
        return std::nullopt;
    }

    Textures readTextures(Pixels pixels)
    {
        Textures textures;
        std::int64_t total = 0;
        for (const std::string &name : m_manifest.textures) {
            Shared<Texture> &texture = textures.emplace_back();
            const auto take = [&](std::string_view bytes, const std::filesystem::path &path) {
                const std::int64_t count = textureSize(bytes, path).pixelCount();
                if (total + count > texturePixelLimit)
                    throw Error({tooManyPixels, {std::to_string(texturePixelLimit / 1'000'000)}, {path}});
                total += count;
                const Shared<std::string> &file = m_source.files.at(*m_files.find(name));
                const std::optional<Shared<Texture>> earlier = earlierTextureOf(file);
                texture = earlier ? *earlier : textureIn(file, path, pixels);
            };
            orWarn(noTexture, [&] { read(name, pngSizeLimit, take); });
        }
        decodeIfDue(textures, total, pixels);
        std::ranges::move(faultsOf(textures), std::back_inserter(m_faults));
        return textures;
    }

    void checkTextureCount(const Model &model)
    {
        std::int64_t used = 0;
        for (const Shared<Mesh> &mesh : model.rig->meshes)
            used = std::max(used, mesh->texture + std::int64_t{1});
        if (used > std::ssize(model.textures))
            m_faults.push_back({unlistedTexture,
                                {std::to_string(used), std::to_string(model.textures.size())},
                                {m_manifest.path}});
    }

    Motion readMotion(const Manifest::MotionEntry &entry, bool isListed)
    {
        Motion motion = read(entry.file, motion3SizeLimit, readMotion3);
        motion.group = isListed ? std::optional(entry.group) : std::nullopt;
        motion.listedFadeIn = entry.fadeIn;
        motion.listedFadeOut = entry.fadeOut;
        if (!entry.sound.empty())
            motion.sound = {entry.sound};
        if (const std::optional<std::string> sound = m_files.find(entry.sound); sound && motion.sound)
            motion.sound->bytes = m_source.files.at(*sound);
        motion.file = *m_files.find(entry.file);
        motion.original = m_source.files.at(motion.file);
        return motion;
    }

    Expression readExpression(const Manifest::ExpressionEntry &entry)
    {
        Expression expression = read(entry.file, manifestSizeLimit, readExp3);
        if (!entry.name.empty())
            expression.name = entry.name;
        m_source.expressionFiles.push_back(*m_files.find(entry.file));
        return expression;
    }

    ModelSource &m_source;
    const ModelSource *m_earlier;
    const ModelFiles m_files;
    const Manifest &m_manifest = m_files.manifest();
    Diagnostics &m_faults;
    std::uintmax_t m_allowance = modelSizeLimit;
};

} // namespace

ModelSource readModelFiles(ModelSource source, Pixels pixels, Diagnostics &notes, const ModelSource *earlier)
{
    source.faults.clear();
    source.expressionFiles = {};
    source.vts.reset();
    ModelFileReader reader(source, earlier);
    source.model = reader.readModel(pixels);
    source.physics = reader.readPhysics(notes);
    reader.readVts();
    return source;
}

} // namespace furiko
