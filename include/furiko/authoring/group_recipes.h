#pragma once

#include "furiko/core/result.h"
#include "furiko/document/document.h"

namespace furiko {

// A recipe is ready-made physics for a usual job. It adds custom groups, which are tuned like any others.

enum class GroupRecipe { Chain, JellyEyes, Bounce, Follow, EarTwitch, Skirt, Pendant, Toggled };

/// Holds a recipe's title and the fields that it asks for. All texts but the id are FURIKO_TEXT.
struct RecipeForm {
    std::string_view id;
    const char *title = "";
    const char *about = "";
    const char *outputs = "";
    const char *secondOutputs = nullptr; ///< It is null if the recipe takes none. They are optional.
    const char *input = nullptr;         ///< It is null if the recipe takes no input.
};

/// The forms are in the order of GroupRecipe.
inline constexpr std::array<RecipeForm, 8> recipeForms{{
    {"chain", FURIKO_TEXT("Long chain"),
     FURIKO_TEXT("A lock, a braid or a tail that bends along its length, with a segment for each parameter."),
     FURIKO_TEXT("Parameters, from the root to the tip")},
    {"jelly_eyes", FURIKO_TEXT("Jelly eyes"),
     FURIKO_TEXT("The eyes wobble after a blink, and the highlights a moment later."),
     FURIKO_TEXT("Eye shape"), FURIKO_TEXT("Highlights")},
    {"bounce", FURIKO_TEXT("Vertical bounce"),
     FURIKO_TEXT("Something soft bobs when the head or the body rises and falls."),
     FURIKO_TEXT("Parameters that bounce")},
    {"follow", FURIKO_TEXT("Delayed follow"),
     FURIKO_TEXT("One parameter copies another a moment late, as the body follows the head."),
     FURIKO_TEXT("Parameters that follow"), nullptr, FURIKO_TEXT("Leader")},
    {"ear_twitch", FURIKO_TEXT("Ear twitch"), FURIKO_TEXT("The ears give a quick flick on each blink."),
     FURIKO_TEXT("Ears")},
    {"skirt", FURIKO_TEXT("Skirt"), FURIKO_TEXT("A skirt sways with the body and flares when it drops."),
     FURIKO_TEXT("Sideways, from the waist to the hem"), FURIKO_TEXT("Up and down")},
    {"pendant", FURIKO_TEXT("Pendant"),
     FURIKO_TEXT("An earring or a charm hangs straight down and swings for a long time."),
     FURIKO_TEXT("Parameters, from the root to the tip")},
    {"toggled", FURIKO_TEXT("Swing with a switch"),
     FURIKO_TEXT("A swing that stops while a toggle is at the end away from its default."),
     FURIKO_TEXT("Parameters, from the root to the tip"), nullptr, FURIKO_TEXT("Toggle")},
}};

/// Holds the user's answers to a recipe's form.
struct RecipeOrder {
    static constexpr float shortestLag = 0.05f;
    static constexpr float longestLag = 1;
    static constexpr int mostOutputs = 32;

    GroupRecipe recipe = GroupRecipe::Chain;
    std::string name;
    std::vector<std::string> outputs;
    std::vector<std::string> secondOutputs;
    std::string input;
    float lag = 0.12f; ///< A delayed follow lags by this many seconds.
};

/// Adds the groups, with the keys from `document.nextKey()` on and ahead of any that read their outputs.
/// Their scales are measured, so that no test motion makes them clip.
[[nodiscard]] Result<Document> addRecipe(Document document, const RecipeOrder &order);

} // namespace furiko
