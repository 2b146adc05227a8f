#include "furiko/storage/model_loader.h"

#include "furiko/core/parallel.h"
#include "furiko/formats/cubism/cdi3.h"
#include "furiko/formats/cubism/moc3.h"
#include "furiko/formats/cubism/motion3.h"
#include "furiko/formats/image/png.h"
#include "furiko/storage/model_folder.h"

#include <algorithm>
#include <unordered_map>

namespace furiko {
namespace {

constexpr Message noDisplayNames{Severity::Warning, "no-display-names",
                                 FURIKO_TEXT("parameters are shown by id")};
constexpr Message noTexture{Severity::Warning, "texture-unreadable",
                            FURIKO_TEXT("a texture is shown as grey")};
constexpr Message unlistedTexture{Severity::Warning, "texture-unreadable",
                                  FURIKO_TEXT("the moc3 uses %1 textures, but only %2 are listed")};
constexpr Message noMotion{Severity::Warning, "motion-unreadable", FURIKO_TEXT("a motion is left out")};
constexpr Message noExpression{Severity::Warning, "expression-unreadable",
                               FURIKO_TEXT("an expression is left out")};
constexpr Message noPartSets{Severity::Warning, "pose-unreadable",
                             FURIKO_TEXT("all parts are shown at once")};
constexpr Message noSound{Severity::Warning, "sound-missing", FURIKO_TEXT("the sound %1 is missing")};
constexpr Message tooManyPixels{Severity::Error, "too-large",
                                FURIKO_TEXT("the model's textures have over %1 megapixels in all")};

constexpr Message modelTooLarge{
    Severity::Error, "too-large",
    FURIKO_TEXT(
        "the model's files are too large together; the limit is 1 GB, of which JSON counts eightfold")};

class ModelLoader
{
public:
    ModelLoader(const Manifest &manifest, Diagnostics &notes, std::vector<SourceFile> &files)
        : m_manifest(manifest)
        , m_notes(notes)
        , m_files(files)
    {}

    Model load(Pixels pixels)
    {
        Model model{.rig = loadRig(),
                    .eyeBlink = m_manifest.eyeBlink,
                    .lipSync = m_manifest.lipSync,
                    .hitAreas = m_manifest.hitAreas};
        model.textures = loadTextures(pixels);
        checkTextureCount(model);
        for (const Manifest::MotionEntry &entry : m_manifest.motions)
            orWarn(noMotion, [&] { model.motions.emplace_back(loadMotion(entry)); });
        for (const Manifest::ExpressionEntry &entry : m_manifest.expressions)
            orWarn(noExpression, [&] { model.expressions.emplace_back(loadExpression(entry)); });
        if (!m_manifest.pose.empty())
            orWarn(noPartSets, [&] { model.partSets = read(m_manifest.pose, manifestSizeLimit, readPose3); });
        return model;
    }

private:
    template <typename Reader>
    std::invoke_result_t<Reader, std::string, std::filesystem::path> read(const std::string &name,
                                                                          std::uintmax_t limit, Reader reader)
    {
        const std::filesystem::path path = locate(m_manifest, name, m_notes);
        // A list may name one file many times, so each reading is paid for. JSON takes far more room parsed.
        const std::uintmax_t weight = nameEndsWith(path, ".json") ? 8 : 1;
        std::error_code unknown;
        if (const std::uintmax_t size = std::filesystem::file_size(path, unknown);
            !unknown && size <= limit) {
            if (size * weight > m_allowance)
                throw Error({modelTooLarge, {}, {path}});
            m_allowance -= size * weight;
        }
        std::string bytes = readRegularFile(path, limit);
        m_files.push_back({path, FileStamp::ofBytes(bytes)});
        return reader(std::move(bytes), path);
    }

    void orWarn(const Message &consequence, const auto &step)
    {
        try {
            step();
        } catch (const Error &error) {
            m_notes.push_back({consequence, {}, {}, {error.diagnostic()}});
        }
    }

    Rig loadRig()
    {
        Rig rig = read(m_manifest.moc, moc3SizeLimit, readMoc3);
        const auto name = [&](std::string_view bytes, const std::filesystem::path &path) {
            rig = withDisplayNames(rig, bytes, path);
        };
        if (!m_manifest.displayInfo.empty())
            orWarn(noDisplayNames, [&] { read(m_manifest.displayInfo, manifestSizeLimit, name); });
        return rig;
    }

    Textures loadTextures(Pixels pixels)
    {
        struct Job {
            std::string bytes;
            std::filesystem::path path;
            std::optional<Diagnostic> failure;
        };
        std::vector<Job> jobs(m_manifest.textures.size());
        std::int64_t total = 0;
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            const auto enqueue = [&](std::string bytes, const std::filesystem::path &path) {
                const std::int64_t count = pngPixelCount(bytes, path);
                if (total + count > texturePixelLimit)
                    throw Error({tooManyPixels, {std::to_string(texturePixelLimit / 1'000'000)}, {path}});
                total += count;
                jobs[i] = {std::move(bytes), path};
            };
            orWarn(noTexture, [&] { read(m_manifest.textures[i], pngSizeLimit, enqueue); });
        }

        Textures textures(jobs.size());
        forEachInParallel(static_cast<int>(jobs.size()), [&](int i, int) {
            try {
                if (!jobs[i].bytes.empty())
                    textures[i] = textureFrom(std::move(jobs[i].bytes), jobs[i].path, pixels);
            } catch (const Error &error) {
                jobs[i].failure = error.diagnostic();
            }
        });
        for (const Job &job : jobs) {
            if (job.failure)
                m_notes.push_back({noTexture, {}, {}, {*job.failure}});
        }
        return textures;
    }

    void checkTextureCount(const Model &model)
    {
        std::int64_t used = 0;
        for (const Shared<Mesh> &mesh : model.rig->meshes)
            used = std::max(used, mesh->texture + std::int64_t{1});
        if (used > std::ssize(model.textures))
            m_notes.push_back({unlistedTexture,
                               {std::to_string(used), std::to_string(model.textures.size())},
                               {m_manifest.path}});
    }

    Motion loadMotion(const Manifest::MotionEntry &entry)
    {
        if (std::error_code ignored;
            !entry.sound.empty()
            && !std::filesystem::exists(locate(m_manifest, entry.sound, m_notes), ignored))
            m_notes.push_back({noSound, {entry.sound}, {m_manifest.path}});
        Motion motion = read(entry.file, motion3SizeLimit, readMotion3);
        motion.fadeIn = entry.fadeIn.value_or(motion.fadeIn);
        motion.fadeOut = entry.fadeOut.value_or(motion.fadeOut);
        motion.group = entry.group;
        return motion;
    }

    Expression loadExpression(const Manifest::ExpressionEntry &entry)
    {
        Expression expression = read(entry.file, manifestSizeLimit, readExp3);
        if (!entry.name.empty())
            expression.name = entry.name;
        return expression;
    }

    const Manifest &m_manifest;
    Diagnostics &m_notes;
    std::vector<SourceFile> &m_files;
    std::uintmax_t m_allowance = 1024 * megabyte;
};

} // namespace

Model loadModel(const Manifest &manifest, Pixels pixels, Diagnostics &notes, std::vector<SourceFile> &files)
{
    if (const std::optional<FileStamp> stamp = FileStamp::ofFile(manifest.path))
        files.push_back({manifest.path, *stamp});
    return ModelLoader(manifest, notes, files).load(pixels);
}

} // namespace furiko
