#include "furiko/core/paths.h"
#include "furiko/core/result.h"
#include "furiko/core/text.h"
#include "furiko/document/conversion.h"
#include "model_checks.h"
#include "targets.h"

namespace furiko {

namespace {

constexpr Message countTooLow{Severity::Warning, "wrong-count",
                              FURIKO_TEXT("%1 is %2, but there are %3; the native runtime writes out of "
                                          "bounds and can crash, and others may refuse the file")};
constexpr Message countTooHigh{
    Severity::Warning, "wrong-count",
    FURIKO_TEXT("%1 is %2, but there are only %3; Unity's importer refuses the file")};
constexpr Message curveOfOnePoint{
    Severity::Warning, "one-point-curve",
    FURIKO_TEXT("the curve of %1 is a single point; runtimes read a segment that is not there, and play a "
                "wrong value or refuse the file")};
constexpr Message motionsUngrouped{
    Severity::Warning, "motions-not-grouped",
    FURIKO_TEXT("Motions is a list and not an object of groups, so runtimes find no motion in it")};
constexpr Message curvesOutOfOrder{
    Severity::Warning, "curve-order",
    FURIKO_TEXT("the curves are not in the order Model, Parameter, PartOpacity, so runtimes stop at the "
                "first that is out of order")};
constexpr Message unknownCurveTarget{
    Severity::Notice, "unknown-target",
    FURIKO_TEXT("a curve has the Target %1, which does not exist, so that curve does nothing")};
constexpr Message shortDictionary{
    Severity::Notice, "short-dictionary",
    FURIKO_TEXT("PhysicsDictionary names fewer groups than there are, on which Unity's importer fails")};
constexpr Message userDataInVain{
    Severity::Notice, "missing-id",
    FURIKO_TEXT("%1 has data for the meshes %2, which the model lacks, so the host never gets it")};
constexpr Message userDataMissing{Severity::Warning, "user-data-unreadable",
                                  FURIKO_TEXT("the user data %1 is missing, so the host gets none")};
constexpr Message userDataUnreadable{Severity::Warning, "user-data-unreadable",
                                     FURIKO_TEXT("the user data cannot be read, so the host gets none")};
constexpr Message namesOutside{Severity::Warning, "outside-folder",
                               FURIKO_TEXT("it names %1, which is missing wherever the folder alone is sent; "
                                           "an export to another folder brings it in")};
constexpr Message physicsUnlinked{
    Severity::Warning, "physics-not-linked",
    FURIKO_TEXT("%1 does not name %2, which lies beside it, so nothing swings")};

/// This table says what a runtime does about each file that Furiko opened the model without.
constexpr std::array consequences{
    Message{Severity::Error, "texture-unreadable",
            FURIKO_TEXT("a texture is white, or the model does not load")},
    Message{Severity::Warning, "motion-unreadable", FURIKO_TEXT("a motion never plays")},
    Message{Severity::Warning, "expression-unreadable", FURIKO_TEXT("an expression never shows")},
    Message{Severity::Warning, "physics-unreadable", FURIKO_TEXT("nothing swings")}};

/// Returns the diagnostic with its files named relative to the model's folder.
Diagnostic withRelativePaths(Diagnostic diagnostic, const std::filesystem::path &folder)
{
    if (!diagnostic.place.file.empty())
        diagnostic.place.file = relativePath(diagnostic.place.file, folder);
    for (Diagnostic &reason : diagnostic.reasons)
        reason = withRelativePaths(std::move(reason), folder);
    return diagnostic;
}

void addOpeningFaults(const Document &document, const ModelSource &source, Findings &findings)
{
    std::set<FindingKey> told;
    Diagnostics faults = source.faults; // They lack those of textures that were decoded later.
    std::ranges::move(faultsOf(source.model->textures), std::back_inserter(faults));
    for (const Diagnostic &original : faults) {
        if (original.message.code.starts_with("physics-") && hasEditedPhysics(document))
            continue; // An export writes it anew.
        Finding finding{withRelativePaths(original, source.folder)};
        Diagnostic &fault = finding.diagnostic;
        if (const auto consequence = std::ranges::find(consequences, fault.message);
            consequence != consequences.end())
            fault.message = {consequence->severity, consequence->code,
                             fault.reasons.empty() ? fault.message.text : consequence->text};
        // These files matter more than a missing sound or name.
        constexpr std::array essential{"physics-unreadable", "motion-unreadable", "expression-unreadable",
                                       "pose-unreadable"};
        if (document.delivery->target && std::ranges::count(essential, fault.message.code) > 0)
            fault.message.severity = Severity::Error;
        finding.subject =
            !fault.reasons.empty() ? toUtf8(fault.reasons.front().place.file) : fault.arguments.front();
        if (told.insert(finding.key()).second)
            findings.push_back(std::move(finding));
    }
}

/// A file gets one finding about its counts. Unity and the web sample hold a motion to its exact counts, and
/// Unity reads as many groups of physics as are stated.
std::optional<Diagnostic> countFault(const RuntimeFaults &faults, JsonKind kind,
                                     const std::filesystem::path &file, const Delivery &delivery)
{
    using enum DeliveryTarget;
    const auto fault = [&](const Message &message, const RuntimeFaults::WrongCount &count,
                           std::initializer_list<DeliveryTarget> hurt) {
        return forTargets(
            {message, {count.key, std::to_string(count.stated), std::to_string(count.actual)}, {file}},
            delivery, hurt);
    };
    const auto &low = faults.lowCount;
    const auto &high = faults.highCount;
    if (high && (!low || delivery.target == Unity))
        return kind == JsonKind::Motion ? fault(countTooHigh, *high, {Web, Unity})
                                        : fault(countTooHigh, *high, {Unity});
    if (!low)
        return std::nullopt;
    return kind == JsonKind::Motion || low->key == "PhysicsSettingCount"
               ? fault(countTooLow, *low, {Web, Unity, Native})
               : fault(countTooLow, *low, {Web, Native});
}

} // namespace

std::map<std::string, JsonKind> runtimeJsonOf(const ModelSource &source)
{
    const ModelFiles files(source);
    const Manifest &manifest = files.manifest();
    std::map<std::string, JsonKind> kinds;
    const auto add = [&](const std::string &named, JsonKind kind) {
        if (const std::optional<std::string> name = files.find(named))
            kinds.emplace(*name, kind);
    };
    add(manifest.physics, JsonKind::Physics);
    add(manifest.userData, JsonKind::UserData);
    for (const Manifest::MotionEntry &entry : manifest.motions)
        add(entry.file, JsonKind::Motion);
    for (const std::string &name : files.looseFiles(".motion3.json"))
        add(name, JsonKind::Motion);
    for (const Manifest::ExpressionEntry &entry : manifest.expressions)
        add(entry.file, JsonKind::Other);
    for (const std::string &name : files.looseFiles(".exp3.json"))
        add(name, JsonKind::Other);
    add(source.manifest, JsonKind::Manifest);
    for (const std::string &name : {manifest.pose, manifest.displayInfo})
        add(name, JsonKind::Other);
    return kinds;
}

void checkJson(const Document &document, const std::string &name, std::string_view bytes, JsonKind kind,
               Findings &findings)
{
    using enum DeliveryTarget;
    const Delivery &delivery = *document.delivery;
    const std::filesystem::path file = pathFromUtf8(name);
    const Result<RuntimeFaults> faults =
        attempt<RuntimeFaults>([&] { return runtimeFaultsOf(bytes, file, kind); });
    const auto add = [&](Diagnostic fault) {
        findings.push_back({.diagnostic = std::move(fault), .subject = name});
    };
    if (!faults) {
        if (kind == JsonKind::UserData) // Opening has reported the other kinds.
            add({userDataUnreadable, {}, {}, {faults.error()}});
        return;
    }

    // One such thing is enough to lose the file, so with no target only the first is more than a notice.
    bool isLost = false;
    for (Diagnostic fault : faults->syntax) {
        const std::string_view code = fault.message.code;
        const bool isJsonStill = code == "exponent" || code == "unicode-escape" || code == "number-end";
        const bool isFatal = isJsonStill || code == "comment" || code == "trailing-comma" || code == "utf-16";
        const bool isEscape = code == "unicode-escape";
        fault.message.text =
            isEscape  ? FURIKO_TEXT("the native runtime drops this file without a word, and Unity refuses it")
            : isFatal ? FURIKO_TEXT("the native runtime drops this file without a word, so it does nothing")
                      : FURIKO_TEXT("some runtimes may not read this file");
        if (isFatal && (!std::exchange(isLost, true) || delivery.target)) {
            fault.message.severity = Severity::Warning;
            fault = isEscape      ? forTargets(fault, delivery, {Unity, Native})
                    : isJsonStill ? forTargets(fault, delivery, {Native})
                                  : forTargets(fault, delivery, {Vts, Web, Unity, Native});
        }
        add(std::move(fault));
    }
    if (std::optional<Diagnostic> fault = countFault(*faults, kind, file, delivery))
        add(std::move(*fault));
    if (!faults->onePointCurves.empty())
        add(forTargets({curveOfOnePoint, {faults->onePointCurves.front()}, {file}}, delivery,
                       {Web, Unity, Native}));
    if (faults->hasUngroupedMotions) // VTube Studio finds motions by itself.
        add(forTargets({motionsUngrouped, {}, {file}}, delivery, {Web, Unity, Native}));
    if (faults->hasCurvesOutOfOrder)
        add(forTargets({curvesOutOfOrder, {}, {file}}, delivery, {Native, Web}));
    if (!faults->unknownTargets.empty())
        add({unknownCurveTarget, {faults->unknownTargets.front().substr(0, 40)}, {file}});
    if (kind == JsonKind::Physics && faults->hasShortDictionary)
        add(forTargets({shortDictionary, {}, {file}}, delivery, {Unity}));
    std::vector<std::string> meshes = faults->meshes;
    std::erase_if(meshes, [&](const std::string &id) {
        return indexOf(*document.loadedModel()->rig, {ObjectRef::MeshKind, id}).has_value();
    });
    noteMissingIds(userDataInVain, name, meshes, findings);
}

void checkFiles(const Document &document, const ModelSource &delivered, Findings &findings)
{
    using enum DeliveryTarget;
    const Delivery &delivery = *document.delivery;
    const ModelFiles files(delivered);
    const Manifest &manifest = files.manifest();
    addOpeningFaults(document, delivered, findings);
    if (!manifest.userData.empty() && !files.find(manifest.userData))
        findings.push_back(
            {.diagnostic = {userDataMissing, {manifest.userData}}, .subject = manifest.userData});
    for (const auto &[named, actual] : misspelledNames(files)) {
        const Diagnostic fault = misspellingNote(named, actual, pathFromUtf8(delivered.manifest));
        findings.push_back({.diagnostic = fault.message.code == "percent-escape"
                                              ? forTargets(fault, delivery, {Vts, Unity, Native})
                                              : forTargets(fault, delivery, {Web, Unity, Native}),
                            .subject = named});
    }
    for (const std::string &name :
         manifest.physics.empty() ? files.looseFiles("physics3.json") : std::vector<std::string>())
        findings.push_back({.diagnostic = forTargets({physicsUnlinked, {delivered.manifest, name}}, delivery,
                                                     {Web, Unity, Native}, Severity::Warning),
                            .subject = name}); // VTube Studio finds it by itself.
    for (const std::string &named : manifest.fileNames()) {
        if (files.find(named) && leadsOutside(plainName(named)))
            findings.push_back({.diagnostic = {namesOutside, {named}, {pathFromUtf8(delivered.manifest)}},
                                .subject = named});
    }
    for (const auto &[name, kind] : runtimeJsonOf(delivered))
        checkJson(document, name, *delivered.files.at(name), kind, findings);
    for (const std::string &name : std::set(manifest.textures.begin(), manifest.textures.end())) {
        if (const Result<ImageSize> size =
                attempt<ImageSize>([&] { return textureSize(files.bytesOf(name), {}); }))
            checkTextureSize(delivery, *size, name, findings);
    }
}

} // namespace furiko
