#include "furiko/document/words.h"

#include "furiko/core/text.h"

#include <algorithm>
#include <array>
#include <map>

namespace furiko {

namespace {

/// Each line is one meaning, in the words that riggers name parameters with.
constexpr auto glossary = std::to_array<std::string_view>({
    "left l 左 왼쪽 왼 좌",
    "right r 右 오른쪽 오른 우",
    "front bang bangs fringe 前 刘海 瀏海 앞",
    "side 横 橫 侧 側 サイド 鬓 鬢 もみあげ 옆",
    "back rear 後ろ 後 后 うしろ 뒷 뒤",
    "hair kami 髪の毛 髪 头发 頭髮 发 髮 머리카락 머리",
    "ahoge cowlick aho アホ毛 あほ毛 呆毛 바보털 더듬이",
    "twintail twintails pigtail sideup サイドアップ ツインテール ツインテ 双马尾 雙馬尾 트윈테일",
    "ponytail ポニーテール ポニテ 马尾 馬尾 포니테일",
    "braid 三つ編み みつあみ 辫子 辮子 땋은머리",
    "ribbon ribbons bow リボン 蝴蝶结 蝴蝶結 丝带 絲帶 리본",
    "skirt スカート 裙子 裙摆 裙 치마 스커트",
    "sleeve 袖子 袖 そで 소매",
    "bust breast chest 胸部 胸 가슴",
    "tail 尻尾 しっぽ 尾巴 尾 꼬리",
    "ear ears 耳朵 耳 귀",
    "earring イヤリング ピアス 耳环 耳環 耳饰 귀걸이",
    "eye eyes eyeball 眼睛 目 眼 눈",
    "pupil iris 瞳孔 瞳 눈동자",
    "highlight ハイライト 高光 하이라이트",
    "brow eyebrow 眉毛 眉 눈썹",
    "mouth 口 嘴巴 嘴 입",
    "body 身体 身體 体 몸",
    "angle 角度 각도",
    "arm 腕 手臂 胳膊 팔",
    "leg 脚 足 腿 다리",
    "feather feathers 羽根 羽毛 깃털",
    "wing wings 羽 翼 翅膀 날개",
    "hat cap 帽子 모자",
    "tie necktie ネクタイ 领带 領帶 넥타이",
    "necklace pendant 首飾り ネックレス ペンダント 项链 項鍊 吊坠 목걸이",
    "cape cloak マント 披风 披風 망토",
    "scarf muffler スカーフ マフラー 围巾 圍巾 스카프 목도리",
    "string strap cord tassel ひも 紐 ヒモ 绳 繩 流苏 飘带 끈",
    "fluffy fuwa ふわ フワ 蓬松",
    "hand 手 손",
    "shoulder 肩 어깨",
    "waist hip 腰 허리",
    "cloth clothes coat robe hood hoodie jacket dress apron frill ジャケット ドレス エプロン フリル コート "
    "ローブ フード パーカー 外套 衣服 服 옷",
    "accessory 髪飾り 发饰 髮飾 アクセサリー アクセ 饰品 飾品 액세서리",
    "inner 内側 内 안쪽",
    "outer 外側 外 바깥",
    "upper top 上 위",
    "lower bottom 下 아래",
    "tip 先端 毛先 末端 끝",
    "open 開閉 开闭 开合 열기",
    // These say nothing about what is moved.
    "param parameter の 的",
    "swing sway swaying physics yure jiggle 揺れ ゆれ 物理 摆动 擺動 摇动 摇摆 飘动 晃动 흔들림 물리",
});

const std::map<std::string_view, std::string_view> &meanings()
{
    static const auto table = [] {
        std::map<std::string_view, std::string_view> all;
        for (const std::string_view line : glossary) {
            for (std::size_t at = 0; at < line.size();) {
                const std::string_view word = line.substr(at, line.find(' ', at) - at);
                all[word] = line.substr(0, line.find(' '));
                at += word.size() + 1;
            }
        }
        return all;
    }();
    return table;
}

enum class Script { Gap, Digit, Lower, Upper, Other };

Script scriptOf(char c)
{
    if (c >= '0' && c <= '9')
        return Script::Digit;
    if (c >= 'a' && c <= 'z')
        return Script::Lower;
    if (c >= 'A' && c <= 'Z')
        return Script::Upper;
    return static_cast<unsigned char>(c) < 0x80 ? Script::Gap : Script::Other;
}

/// Returns the length in bytes of the first word, such as "Hair" in "HairL2". Beyond ASCII that is the
/// longest word of the glossary, or else one character.
std::size_t wordLength(std::string_view text)
{
    const auto runFrom = [&](std::size_t at, Script script) {
        while (at < text.size() && scriptOf(text[at]) == script)
            ++at;
        return at;
    };
    const Script script = scriptOf(text.front());
    const std::size_t run = runFrom(0, script);
    if (script == Script::Upper) // The last capital of "LOpen" starts the next word.
        return runFrom(run, Script::Lower) == run ? run : run > 1 ? run - 1 : runFrom(run, Script::Lower);
    if (script != Script::Other)
        return run;
    constexpr std::size_t longestWord = 24;
    for (std::size_t length = std::min(run, longestWord); length > 0; --length) {
        if (meanings().contains(text.substr(0, length)))
            return length;
    }
    const auto isContinuation = [](char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; };
    return std::find_if_not(text.begin() + 1, text.end(), isContinuation) - text.begin();
}

/// Japanese input methods write ０ to ９ and Ｘ to Ｚ, and a wide space.
std::string withNarrowMarks(std::string text)
{
    constexpr std::string_view wide = "０１２３４５６７８９ＸＹＺＬＲ　";
    constexpr std::string_view narrow = "0123456789XYZLR ";
    for (std::size_t i = 0; i < narrow.size(); ++i) {
        const std::string_view character = wide.substr(3 * i, 3);
        for (std::size_t at = text.find(character); at != std::string::npos; at = text.find(character, at))
            text.replace(at, character.size(), 1, narrow[i]);
    }
    return text;
}

} // namespace

Words meaningOf(const std::string &label)
{
    const std::string text = withNarrowMarks(label);
    Words words;
    for (std::string_view rest = text; !rest.empty();) {
        std::string word = lowerCase(rest.substr(0, wordLength(rest)));
        rest.remove_prefix(word.size());
        if (const auto known = meanings().find(word); known != meanings().end())
            word = known->second;
        if (scriptOf(word.front()) == Script::Digit)
            words.marks.insert(word.substr(std::min(word.find_first_not_of('0'), word.size() - 1)));
        else if (word == "left" || word == "right" || word == "x" || word == "y" || word == "z")
            words.marks.insert(word);
        else if (word == "swing")
            words.saysSwing = true;
        else if (scriptOf(word.front()) != Script::Gap && word != "param")
            words.things.insert(word);
    }
    if (words.things.contains("cloth")
        || words.things.contains("accessory")) // "Chest cloth" only says where the cloth is.
        words.things.erase("bust");
    return words;
}

Realm realmOf(const Words &words)
{
    const auto hasAny = [&](std::initializer_list<const char *> wanted) {
        return std::ranges::any_of(wanted, [&](const char *word) { return words.things.contains(word); });
    };
    if (hasAny({"hair",     "ahoge", "twintail", "ponytail", "braid",  "ribbon",  "skirt",    "sleeve",
                "bust",     "tail",  "ear",      "earring",  "wing",   "feather", "hat",      "tie",
                "necklace", "cape",  "scarf",    "string",   "fluffy", "cloth",   "accessory"}))
        return Realm::Hanging;
    if (hasAny({"eye", "pupil", "highlight", "brow", "mouth", "lash", "eyelash", "cheek", "tear", "tongue",
                "nose"}))
        return Realm::Face;
    if (hasAny({"body", "shoulder", "waist", "neck", "breath", "head", "face"}))
        return Realm::Trunk;
    return hasAny({"arm", "hand", "finger", "leg", "foot", "knee", "elbow", "wrist"}) ? Realm::Limb
                                                                                      : Realm::Unknown;
}

bool mentions(const std::string &label, const std::string &search)
{
    const Words wanted = meaningOf(search);
    Words words = meaningOf(label);
    if (std::ranges::any_of(std::array{"ahoge", "twintail", "ponytail", "braid"},
                            [&](const char *kind) { return words.things.contains(kind); }))
        words.things.insert("hair");
    const auto isKnown = [](const std::string &word) { return meanings().contains(word); };
    return !wanted.things.empty() && std::ranges::all_of(wanted.things, isKnown)
           && std::ranges::includes(words.things, wanted.things)
           && std::ranges::includes(words.marks, wanted.marks);
}

} // namespace furiko
