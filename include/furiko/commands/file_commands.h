#pragma once

#include "furiko/authoring/art_rig.h"
#include "furiko/commands/command.h"
#include "furiko/commands/risks.h"
#include "furiko/storage/delivery_list.h"

namespace furiko {

// These commands are about the document as a whole, its history and its files. Each `define` describes its
// command and that one's fields.

struct Inspect {
    enum Scope { Physics, Parameters, Objects, Swings, Skeletons, Simulations, Layers, Vts, Motions } scope{};
    FURIKO_COMMAND(Scope);
};

struct Render {
    struct Curve {
        std::string parameter;
        std::uint32_t color = 0;
        float peakPercent = 0;
    };
    struct Report {
        ImageSize size;
        std::string png;
        std::optional<std::vector<Curve>> curves; ///< Only the plot of a group has them.
    };
    std::optional<GroupKey> group;
    NamedValues pose;
    std::optional<int> width, height;
    // The command line sets these, as it may draw larger pictures. See PictureSize::from().
    std::string size;
    std::optional<int> longerSide;
    FURIKO_COMMAND(Report);
};

struct Undo {
    int steps = 1;
    FURIKO_COMMAND(Snapshot::Step);
};

struct Redo {
    int steps = 1;
    FURIKO_COMMAND(Snapshot::Step);
};

struct NewProject {
    bool discards = false;
    FURIKO_COMMAND();
};

struct Open {
    std::filesystem::path path;
    bool discards = false;
    std::optional<Keep> keep;
    bool keepsBlendModes = false, allowsDamage = false;
    FURIKO_COMMAND(std::filesystem::path);
};

struct Save {
    std::optional<std::filesystem::path> path;
    Acceptance accept;
    FURIKO_COMMAND();
};

struct Export {
    struct Report {
        std::optional<int> checkWarnings; ///< Counts the check's warnings, if a whole model was exported.
        std::optional<MissingLink> missingLink;
    };
    std::optional<std::filesystem::path> path, into;
    std::optional<ExportKind> kind;
    bool links = false;
    std::vector<std::string> included;
    std::optional<int> textureSize;
    Acceptance accept;
    FURIKO_COMMAND(Report);
};

struct LinkPhysics {
    std::filesystem::path path;
    Acceptance accept;
    FURIKO_COMMAND();
};

struct LocateModel {
    std::filesystem::path path;
    FURIKO_COMMAND();
};

struct ReloadModel {
    ConflictChoices choices;
    FURIKO_COMMAND(std::optional<Followed>);
};

struct RecoverTuning {
    FURIKO_COMMAND();
};

struct ListFiles {
    FURIKO_COMMAND(std::vector<ListedFile>);
};

struct ChooseFiles {
    std::vector<std::string> included, excluded;
    FileChoices files;
    FURIKO_COMMAND();
};

/// Opens a file as openFile() does, or rigs it if it is layered art. Throws Error.
Opened openOrRig(const std::filesystem::path &path, Pixels pixels, Progress &progress,
                 BlendModes modes = BlendModes::Nearest, std::optional<Keep> keep = {});

} // namespace furiko
