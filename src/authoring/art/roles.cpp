#include "furiko/authoring/roles.h"

#include <utf8.h>

namespace furiko {
namespace {

struct RoleWords {
    Role role;
    std::string_view words; ///< Spaces separate the words; an English phrase is written as one word.
};

constexpr std::string_view plainHairWords = "hair 髪 髮 头发 頭髮 머리카락";
/// The role of these words depends on what the layer is part of.
constexpr std::string_view plainHighlightWords = "highlight catchlight ハイライト 高光 하이라이트";

constexpr auto roleWords = std::to_array<RoleWords>({
    {Role::FrontHair, plainHairWords},
    {Role::FrontHair, "fronthair hairfront bang fringe 前髪 前发 前髮 刘海 瀏海 앞머리"},
    {Role::SideHair, "sidehair hairside sidelock sideburn 横髪 サイド髪 もみあげ 侧发 側髮 鬓发 옆머리"},
    {Role::TopHair, "ahoge cowlick アホ毛 あほ毛 呆毛 바보털"},
    {Role::BackHair,
     "backhair hairback rearhair ponytail twintail pigtail braid 後ろ髪 後髪 うしろ髪 襟足 "
     "おさげ 三つ編み ポニーテール ポニテ ツインテール ツインテ 后发 後髮 马尾 馬尾 辫子 뒷머리"},
    {Role::Iris, "iris irises irides eyeball 瞳 目玉 黒目 虹彩 眼珠 眼球 눈동자"},
    {Role::Pupil, "pupil 瞳孔 동공"},
    {Role::Highlight, plainHighlightWords},
    {Role::EyeWhite, "eyewhite whiteeye sclera 白目 眼白 흰자"},
    {Role::Lash, "eyelash eyelashes lash lashes eyelid lid eyeline eyeliner まつげ まつ毛 睫 まぶた 瞼 "
                 "目ライン アイライン 睫毛 眼线 眼線 眼皮 속눈썹 눈꺼풀"},
    {Role::Crease, "crease eyecrease doubleeyelid 二重 双眼皮 雙眼皮 쌍꺼풀"},
    {Role::ShutEye, "closedeye eyeclosed eyesclosed eyeclose shuteye eyeshut eyesshut blink 閉じ目 目閉じ "
                    "閉眼 闭眼 まばたき 감은눈"},
    {Role::SmilingEye, "smilingeye smileeye eyesmile happyeye 笑い目 笑顔目 笑眼 웃는눈"},
    {Role::Eye, "eye 目 眼 눈"},
    {Role::Face, "face head skull 顔 輪郭 頭 脸 臉 头 얼굴"},
    {Role::Cheek, "cheek blush 頬 ほほ チーク 照れ 腮红 脸红 臉紅 홍조 볼터치"},
    {Role::Brow, "brow eyebrow 眉 まゆ 눈썹"},
    {Role::Nose, "nose 鼻 코"},
    {Role::Mouth, "mouth lip 口 唇 嘴 입"},
    {Role::UpperLip, "upperlip lipupper toplip liptop uppermouth mouthupper topmouth mouthtop 上唇 上口 口上 "
                     "上嘴 上嘴唇 윗입술"},
    {Role::LowerLip, "lowerlip liplower bottomlip lipbottom lowermouth mouthlower bottommouth mouthbottom "
                     "下唇 下口 口下 下嘴 下嘴唇 아랫입술"},
    {Role::MouthInside,
     "mouthinside insidemouth innermouth mouthinner mouthinterior mouthcavity 口内 口の中 口中 口腔 입안"},
    {Role::Teeth, "teeth tooth fang 歯 牙 치아 이빨"},
    {Role::Tongue, "tongue 舌 혀"},
    {Role::Ear, "ear 耳 귀"},
    {Role::Earring, "earring earwear 耳飾り イヤリング ピアス 耳环 耳環 귀걸이"},
    {Role::Ribbon, "ribbon ribbontail bow リボン 蝴蝶结 丝带 리본"},
    {Role::Headwear,
     "hat cap headwear hairpin hairclip eyewear glasses 帽子 髪飾り メガネ 眼鏡 眼镜 发饰 头饰 모자 안경"},
    {Role::Neck, "neck 首 脖子 颈 목"},
    {Role::Tie, "tie necktie necklace pendant ネクタイ ネックレス 领带 項鍊 项链 넥타이"},
    {Role::Chest, "chest breast bust 胸 가슴"},
    {Role::Top, "body top topwear torso shirt clothes neckwear 体 體 服 胴 上衣 襟 领口 몸"},
    {Role::Bottom, "skirt bottom bottomwear スカート 裙 치마"},
    {Role::Trousers, "pants shorts trousers ズボン 裤 바지"},
    {Role::Arm, "arm forearm hand handwear sleeve 腕 手 手首 袖 袖口 手臂 胳膊 팔 손"},
    {Role::Leg, "leg legwear foot feet footwear shoe thigh 足 足首 脚 腿 靴 鞋 다리"},
    {Role::Tail, "tail しっぽ シッポ 尻尾 尾巴 꼬리"},
    {Role::Wing, "wing 翼 羽 翅膀 날개"},
    {Role::Background, "background bg 背景 배경"},
});

constexpr std::string_view variantWords =
    "tear tears sweat drool sparkle prop item glasses sunglasses eyewear variant expression 涙 よだれ ヨダレ "
    "涎 キラキラ きらきら 小物 持ち物 アイテム 口水 道具 소품 "
    "汗 差分 怒り 青ざめ メガネ 眼鏡 眼镜 泪 淚 눈물 땀 안경";

constexpr std::string_view finishWords =
    "shadow shade shading shine gloss highlight light line lineart outline fill color colour base 影 陰 阴 "
    "線 线 ツヤ つや 艶 光 ハイライト 塗 底色 그림자 명암 광택";

constexpr std::string_view workingWords =
    "reference ref photo screenshot img sketch draft rough guide guideline memo note palette swatch paper "
    "参考 資料 写真 下書 下描 下絵 ラフ アタリ ガイド メモ パレット 色見本 用紙 "
    "參考 资料 照片 草稿 草图 草圖 色卡 备注 참고 자료 사진 러프 스케치 밑그림 가이드 메모";

bool isAmong(Role role, std::initializer_list<Role> roles)
{
    return std::ranges::count(roles, role) > 0;
}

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

/// Holds the words of a name that are not marks of its side or of a copy.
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

    /// Scores a word of the table: 0 if the name lacks it. Longer wins, and then later, as in "hair ribbon".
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

std::size_t bestScoreOf(const NameWords &name, std::string_view words)
{
    std::size_t best = 0;
    for (; !words.empty();
         words.remove_prefix(std::min(words.size(), words.substr(0, words.find(' ')).size() + 1)))
        best = std::max(best, name.score(words.substr(0, words.find(' '))));
    return best;
}

/// Returns null if the name implies no role.
const RoleWords *bestMatch(std::string_view name, bool countsHighlights = true)
{
    const NameWords words(name);
    const auto scoreOf = [&](const RoleWords &entry) {
        return countsHighlights || entry.role != Role::Highlight ? bestScoreOf(words, entry.words) : 0;
    };
    const RoleWords &best = *std::ranges::max_element(roleWords, {}, scoreOf);
    return scoreOf(best) > 0 ? &best : nullptr;
}

/// A word like "upper" says what a layer is only in a folder of a mouth or of an eye.
std::optional<Role> roleWithin(Role folder, const NameWords &words)
{
    constexpr std::array inMouth{RoleWords{Role::UpperLip, "upper top up 上"},
                                 RoleWords{Role::LowerLip, "lower bottom down 下"},
                                 RoleWords{Role::MouthInside, "inside inner interior 中 内"}};
    constexpr std::array inEye{
        RoleWords{Role::EyeWhite, "white 白"}, RoleWords{Role::Lash, "line upper lower 線 上 下"},
        RoleWords{Role::ShutEye, "closed close shut 閉 闭"}, RoleWords{Role::SmilingEye, "smile 笑"}};
    using Table = std::span<const RoleWords>;
    for (const RoleWords &entry : folder == Role::Mouth ? Table(inMouth)
                                  : folder == Role::Eye ? Table(inEye)
                                                        : Table()) {
        if (bestScoreOf(words, entry.words) > 0)
            return entry.role;
    }
    return std::nullopt;
}

/// `context` is the role of what the layer is clipped to, or else of its folder.
Role roleInContext(std::string_view name, Role context)
{
    const RoleWords *match = bestMatch(name);
    if (match && match->role == Role::Highlight) {
        const RoleWords *owner = bestMatch(name, false);
        const Role whole = owner ? owner->role : context;
        return isOfEye(whole) || isAmong(whole, {Role::Other, Role::Face}) ? Role::Highlight : whole;
    }
    if (!match || match->role == Role::Top || match->role == Role::Bottom) {
        if (const std::optional<Role> role = roleWithin(context, NameWords(name)))
            return *role;
    }
    // A layer called "mouth" or "eye" in a folder that says more is what the folder says.
    const bool isVaguer =
        match
        && ((match->role == Role::Mouth && isOfMouth(context))
            || (isOfEye(match->role) && isAmong(context, {Role::ShutEye, Role::SmilingEye})));
    return !match || isVaguer ? context : match->role;
}

} // namespace

Role roleOfName(std::string_view name)
{
    const RoleWords *match = bestMatch(name);
    return match ? match->role : Role::Other;
}

bool isHair(Role role)
{
    return isAmong(role, {Role::FrontHair, Role::SideHair, Role::TopHair, Role::BackHair});
}

bool isOfEye(Role role)
{
    using enum Role;
    return isAmong(role, {Eye, EyeWhite, Iris, Pupil, Highlight, Lash, Crease, ShutEye, SmilingEye});
}

bool isOfMouth(Role role)
{
    using enum Role;
    return isAmong(role, {Mouth, ShutMouth, UpperLip, LowerLip, MouthInside, Teeth, Tongue});
}

bool namesVariant(std::string_view name)
{
    return bestScoreOf(NameWords(name), variantWords) > 0;
}

bool namesFinish(std::string_view name)
{
    return bestScoreOf(NameWords(name), finishWords) > 0;
}

bool namesWorkingMaterial(std::string_view name)
{
    return bestScoreOf(NameWords(name), workingWords) > 0;
}

std::vector<std::string> wordsOf(std::string_view name)
{
    NameWords words(name);
    if (!words.others.empty())
        words.english.insert(words.english.begin(), words.others);
    return words.english;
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
        const std::optional<int> base = art.nearestBaseOf(i);
        Role role = roleInContext(layer.name, base ? roles[*base] : inherited);
        if (match && match->words == plainHairWords && !layer.isFolder)
            role = isHair(inherited) && inherited != Role::FrontHair ? inherited
                   : i < face && face < std::ssize(art.layers)       ? Role::BackHair
                                                                     : Role::FrontHair;
        // Shading must move with what it shades, but an iris is often clipped to its white.
        // The shadow that hair casts on the face moves with that hair.
        const bool isCast = base && roles[*base] == Role::Face && isHair(role) && namesFinish(layer.name);
        if (base && !isCast && (!match || isHair(roles[*base]) || isHair(role)))
            role = roles[*base];
        roles.push_back(role);
    }
    return roles;
}

} // namespace furiko
