#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/formats/vts/vtube_json.h"
#include "model_checks.h"
#include "targets.h"

namespace furiko {

namespace {

constexpr Message vtsIconMissing{Severity::Notice, "vts-file-missing",
                                 FURIKO_TEXT("the icon %1 is missing, so VTube Studio shows none")};
constexpr Message vtsIdleMissing{
    Severity::Warning, "vts-file-missing",
    FURIKO_TEXT("the idle animation %1 is missing, so VTube Studio does not play it")};
constexpr Message vtsHotkeyFileMissing{
    Severity::Warning, "vts-file-missing",
    FURIKO_TEXT("%1 is missing, so the hotkey “%2” does nothing in VTube Studio")};

std::string foldedFileName(const std::string &path)
{
    return foldedName(toUtf8(pathFromUtf8(plainName(path)).filename()));
}

Diagnostic missingFileFault(const VtubeReference &reference, const std::filesystem::path &vtube,
                            const Delivery &delivery)
{
    if (reference.role == VtubeReference::Icon)
        return {vtsIconMissing, {reference.file}, {vtube}};
    const Diagnostic fault =
        reference.role == VtubeReference::Hotkey
            ? Diagnostic{vtsHotkeyFileMissing, {reference.file, reference.hotkey}, {vtube}}
            : Diagnostic{vtsIdleMissing, {reference.file}, {vtube}};
    return forTargets(fault, delivery, {DeliveryTarget::Vts}, Severity::Warning);
}

} // namespace

void checkVtsFiles(const Delivery &delivery, const ModelSource &delivered, Findings &findings)
{
    const auto bytes = delivered.files.find(delivered.vtsFile);
    if (bytes == delivered.files.end())
        return;
    const std::filesystem::path vtube = pathFromUtf8(delivered.vtsFile);
    const auto references =
        attempt<std::vector<VtubeReference>>([&] { return vtubeReferencesOf(*bytes->second, vtube); });
    if (!references) // Opening has reported that the file is damaged.
        return;

    std::set<std::string> presentOrTold;
    for (const auto &[name, content] : delivered.files)
        presentOrTold.insert(foldedFileName(name));
    for (const VtubeReference &reference : *references) {
        if (presentOrTold.insert(foldedFileName(reference.file)).second)
            findings.push_back(
                {.diagnostic = missingFileFault(reference, vtube, delivery), .subject = reference.file});
    }
}

} // namespace furiko
