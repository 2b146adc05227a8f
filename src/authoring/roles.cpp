#include "furiko/authoring/roles.h"

#include <utf8.h>

namespace furiko {
namespace {

struct RoleWords {
    Role role;
    std::string_view words; ///< Separated by spaces; an English phrase is written as one word.
};

constexpr std::string_view plainHairWords = "hair 髪 髮 头发 頭髮";

constexpr auto roleWords = std::to_array<RoleWords>({
    {Role::FrontHair, plainHairWords},
    {Role::FrontHair, "fronthair hairfront sidehair hairside bang fringe ahoge sidelock sideburn 前髪 横髪 "
                      "サイド髪 もみあげ アホ毛 あほ毛 前发 前髮 刘海 瀏海 侧发 側髮 鬓发 呆毛"},
    {Role::BackHair, "backhair hairback rearhair ponytail twintail pigtail braid 後ろ髪 後髪 うしろ髪 襟足 "
                     "おさげ 三つ編み ポニーテール ポニテ ツインテール ツインテ 后发 後髮 马尾 馬尾 辫子"},
    {Role::Iris, "iris irises irides pupil eyeball eyehighlight 瞳 目玉 黒目 虹彩 瞳孔 眼珠 眼球"},
    {Role::EyeWhite, "eyewhite whiteeye sclera 白目 眼白"},
    {Role::Lash, "eyelash eyelashes lash lashes eyelid lid eyeline eyeliner まつげ まつ毛 睫 まぶた 瞼 "
                 "目ライン アイライン 二重 睫毛 眼线 眼線 眼皮"},
    {Role::Eye, "eye 目 眼"},
    {Role::Face, "face head cheek blush 顔 輪郭 頭 頬 脸 臉 头 腮红"},
    {Role::Brow, "brow eyebrow 眉 まゆ"},
    {Role::Nose, "nose 鼻"},
    {Role::Mouth, "mouth lip teeth tooth tongue 口 唇 舌 歯 嘴 牙"},
    {Role::Ear, "ear 耳"},
    {Role::Headwear, "hat cap ribbon bow headwear hairpin hairclip earring earwear eyewear glasses 帽子 "
                     "リボン 髪飾り 耳飾り イヤリング ピアス メガネ 眼鏡 眼镜 蝴蝶结 发饰 头饰 耳环"},
    {Role::Neck, "neck 首 脖子 颈"},
    {Role::Top, "body top topwear torso chest shirt clothes neckwear 体 體 服 胴 胸 上衣 襟 领口"},
    {Role::Bottom, "skirt bottom bottomwear pants shorts スカート ズボン 裙 裤"},
    {Role::Arm, "arm forearm hand handwear sleeve 腕 手 手首 袖 袖口 手臂 胳膊"},
    {Role::Leg, "leg legwear foot feet footwear shoe thigh 足 足首 脚 腿 靴 鞋"},
    {Role::Tail, "tail しっぽ シッポ 尻尾 尾巴"},
    {Role::Wing, "wing 翼 羽 翅膀"},
    {Role::Background, "background bg 背景"},
});

/// Full-width Latin becomes ASCII, and half-width katakana full.
std::u32string withUsualWidths(std::string_view text)
{
    constexpr std::u32string_view kana = U"ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニ"
                                         U"ヌネノハヒフヘホマミムメモヤユヨラリルレロワン";
    std::u32string result;
    for (const char32_t c : utf8::utf8to32(utf8::replace_invalid(std::string(text)))) {
        if ((c == U'ﾞ' || c == U'ﾟ') && !result.empty())
            result.back() += c == U'ﾞ' ? 1 : 2;
        else
            result += c >= U'！' && c <= U'～' ? c - U'！' + U'!'
                      : c >= U'ｦ' && c <= U'ﾝ' ? kana[c - U'ｦ']
                                               : c;
    }
    return result;
}

/// The words of a name that are not marks of its side or of a copy.
struct NameWords {
    explicit NameWords(std::string_view name)
    {
        char32_t before = ' ';
        for (const char32_t c : withUsualWidths(name)) {
            const auto isUpper = [](char32_t letter) { return letter >= 'A' && letter <= 'Z'; };
            const auto isLower = [](char32_t letter) { return letter >= 'a' && letter <= 'z'; };
            if (isUpper(c) || isLower(c)) {
                if (isLower(before) ? isUpper(c) : !isUpper(before))
                    english.emplace_back();
                english.back() += static_cast<char>(c | 0x20);
            } else if (c > 0x3000 && c != U'左' && c != U'右') {
                utf8::append(c, std::back_inserter(others));
            }
            before = c;
        }
        std::erase_if(english, [](const std::string &word) {
            return word == "l" || word == "r" || word == "left" || word == "right" || word == "copy";
        });
    }

    /// How well it has a word of the table: 0 if not at all. Longer is better, and then later, as in "hair
    /// ribbon".
    std::size_t score(std::string_view word) const
    {
        if (static_cast<unsigned char>(word.front()) >= 0x80)
            return others.rfind(word) == std::string::npos ? 0 : 1000 * word.size() + others.rfind(word);
        for (std::size_t i = english.size(); i-- > 0;) {
            const std::string pair = i > 0 ? english[i - 1] + english[i] : english[i];
            for (const std::string_view own : {std::string_view(pair), std::string_view(english[i])}) {
                if (own == word || (own.ends_with('s') && own.substr(0, own.size() - 1) == word))
                    return 1000 * word.size() + i;
            }
        }
        return 0;
    }

    std::vector<std::string> english;
    std::string others;
};

/// Null if it says nothing.
const RoleWords *bestMatch(std::string_view name)
{
    const NameWords words(name);
    const RoleWords *best = nullptr;
    std::size_t bestScore = 0;
    for (const RoleWords &entry : roleWords) {
        for (std::string_view rest = entry.words; !rest.empty();
             rest.remove_prefix(std::min(rest.size(), rest.substr(0, rest.find(' ')).size() + 1))) {
            if (const std::size_t score = words.score(rest.substr(0, rest.find(' '))); score > bestScore)
                std::tie(best, bestScore) = std::pair(&entry, score);
        }
    }
    return best;
}

} // namespace

Role roleOfName(std::string_view name)
{
    const RoleWords *match = bestMatch(name);
    return match ? match->role : Role::Other;
}

std::optional<int> clippingBaseOf(const Art &art, int layer)
{
    while (layer != noIndex && !art.layers[layer].clipped)
        layer = art.layers[layer].folder;
    for (int below = layer - 1; below >= 0; --below) {
        if (art.layers[below].folder == art.layers[layer].folder && !art.layers[below].clipped)
            return below;
    }
    return std::nullopt;
}

std::vector<Role> rolesOf(const Art &art)
{
    const auto isFace = [](const ArtLayer &layer) {
        return !layer.isFolder && roleOfName(layer.name) == Role::Face;
    };
    const auto face = std::ranges::find_if(art.layers, isFace) - art.layers.begin();

    std::vector<Role> roles;
    for (int i = 0; i < std::ssize(art.layers); ++i) {
        const ArtLayer &layer = art.layers[i];
        const RoleWords *match = bestMatch(layer.name);
        const Role inherited = layer.folder == noIndex ? Role::Other : roles[layer.folder];
        const std::optional<int> base = clippingBaseOf(art, i);
        Role role = match ? match->role : inherited;
        if (match && match->words == plainHairWords && !layer.isFolder)
            role = inherited == Role::BackHair || (i < face && face < std::ssize(art.layers))
                       ? Role::BackHair
                       : Role::FrontHair;
        // Shading must move with what it shades, but an iris is often clipped to its white.
        if (base
            && (!match || roles[*base] == Role::FrontHair || roles[*base] == Role::BackHair
                || role == Role::FrontHair || role == Role::BackHair))
            role = roles[*base];
        roles.push_back(role);
    }
    return roles;
}

} // namespace furiko
