#pragma once

#include "furiko/authoring/ready_motions.h"
#include "furiko/commands/take_commands.h"
#include "furiko/document/takes.h"
#include "furiko/model/curve_fitting.h"
#include "furiko/model/motion_edits.h"

namespace furiko {

// These commands make and edit motions, of the model or of the project. Each `define` describes its command
// and that one's fields. A command that adds a motion reports its name, and one that adds keys reports their
// ids.

/// Names some keys of a motion. Each member that is given narrows the choice down.
struct KeyChoice {
    std::optional<std::vector<int>> ids;
    std::vector<std::string> curves;
    std::optional<float> from, to;

    static KeyChoice of(const KeyIds &keys) { return {std::vector(keys.begin(), keys.end())}; }
};

/// Holds a curve as scripts and the clipboard have it.
struct KeyedCurve {
    struct Key {
        float time = 0, value = 0;
        std::optional<Easing> easing; ///< This is how the curve goes on to the next key.
        std::optional<float> slopeIn, slopeOut;
        std::optional<int> id;
    };

    static KeyedCurve of(const CurveName &curve, const Knots &knots);
    CurveName name() const;

    std::optional<std::string> parameter, part, model;
    std::vector<Key> keys;
    std::optional<Override> overridden;
};

/// Holds what can be set about a motion besides its keys. A negative fade and an empty sound remove those.
struct MotionSettings {
    std::optional<bool> isInModel;
    std::optional<std::string> group;
    std::optional<float> duration, fps;
    std::optional<bool> loops;
    std::optional<float> fadeIn, fadeOut;
    std::optional<std::vector<MotionEvent>> events;
    std::optional<std::filesystem::path> sound;
};

struct GetMotion {
    struct Report {
        Shared<Motion> motion;
        bool isInModel = false;
        std::vector<KeyedCurve> curves;
    };
    TakeChoice motion;
    KeyChoice keys;
    FURIKO_COMMAND(Report);
};

struct PutMotion {
    std::string name;
    MotionSettings settings;
    std::vector<KeyedCurve> curves;
    FURIKO_COMMAND(std::string);
};

struct AddMotion {
    std::optional<ReadyMotion> ready;
    TakeChoice copyOf;
    std::optional<std::string> name;
    MotionSettings settings;
    FURIKO_COMMAND(std::string);
};

struct SetMotion {
    TakeChoice motion;
    std::optional<std::string> name;
    MotionSettings settings;
    FURIKO_COMMAND(std::string);
};

struct DeleteMotion {
    TakeChoice motion;
    FURIKO_COMMAND();
};

struct TrimMotion {
    TakeChoice motion;
    float from = 0;
    std::optional<float> to;
    FURIKO_COMMAND();
};

struct CloseLoop {
    TakeChoice motion;
    FURIKO_COMMAND();
};

struct ReduceKeys {
    TakeChoice motion;
    std::vector<std::string> curves;
    float tolerance = usualFitPercent;
    FURIKO_COMMAND(int);
};

struct KeyMouth {
    TakeChoice motion;
    float strength = 1;
    FURIKO_COMMAND();
};

struct BakeMotions {
    TakeChoice motion;
    float tolerance = usualBakePercent;
    std::optional<bool> closesLoop;
    FURIKO_COMMAND();
};

struct SetKeys {
    TakeChoice motion;
    float time = 0;
    NamedValues values, parts, model;
    FURIKO_COMMAND(KeyIds);
};

struct PasteKeys {
    TakeChoice motion;
    float time = 0;
    std::vector<KeyedCurve> curves;
    std::vector<std::string> onto;
    std::optional<float> tolerance;
    FURIKO_COMMAND(KeyIds);
};

struct MoveKeys {
    TakeChoice motion;
    KeyChoice keys;
    KeyMove move;
    FURIKO_COMMAND();
};

struct EaseKeys {
    TakeChoice motion;
    KeyChoice keys;
    Ease ease{};
    FURIKO_COMMAND();
};

struct TurnHandles {
    TakeChoice motion;
    KeyChoice keys;
    float in = 0, out = 0;
    FURIKO_COMMAND();
};

struct ReverseKeys {
    TakeChoice motion;
    KeyChoice keys;
    FURIKO_COMMAND();
};

struct MirrorKeys {
    TakeChoice motion;
    KeyChoice keys;
    FURIKO_COMMAND();
};

struct DeleteKeys {
    TakeChoice motion;
    KeyChoice keys;
    FURIKO_COMMAND();
};

/// Returns the curves that have any of those keys, with only those keys.
std::vector<KeyedCurve> copiedKeys(const Motion &motion, const KeyIds &keys);

} // namespace furiko
