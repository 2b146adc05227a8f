#include "gathering/file_names.h"

#include "furiko/core/file_names.h"
#include "furiko/core/text.h"
#include "furiko/formats/cubism/file_index.h"

#include <algorithm>
#include <array>

namespace furiko {

namespace {

bool hasWord(const std::string &text, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

} // namespace

bool hasEnding(const std::string &name, std::initializer_list<std::string_view> endings)
{
    return std::ranges::any_of(
        endings, [lower = lowerCase(name)](std::string_view own) { return lower.ends_with(own); });
}

std::string lastPartOf(const std::string &name)
{
    return name.substr(name.rfind('/') + 1);
}

bool isSystemFile(const std::string &name)
{
    const auto isHidden = [](const std::filesystem::path &part) {
        return (toUtf8(part).starts_with('.') && part != "..") || part == "__MACOSX";
    };
    return std::ranges::any_of(pathFromUtf8(name), isHidden)
           || hasEnding(name, {"thumbs.db", "desktop.ini", ".bak", ".furiko"});
}

bool isWorkingFile(const std::string &name)
{
    return hasEnding(name,
                     {".cmo3", ".can3",    ".cmox",     ".canx",      ".psd",   ".psb",  ".clip", ".lip",
                      ".kra",  ".ora",     ".xcf",      ".procreate", ".sai",   ".sai2", ".mdp",  ".ipv",
                      ".ai",   ".afphoto", ".afdesign", ".aseprite",  ".blend", ".zip",  ".7z",   ".rar",
                      ".tar",  ".gz",      ".tmp",      ".orig",      "~"});
}

bool isSideFile(const std::string &name)
{
    // These are the files of VTube Studio, PrprLive and nizima LIVE, and the settings and icons of FaceRig's
    // kind.
    const std::string lower = lowerCase(name);
    return lower.find('/') == std::string::npos
           && (lower == "items_pinned_to_model.json" || hasEnding(lower, {".prprl2d.json", ".live.json"})
               || (lower.starts_with("cc_") && lower.ends_with(".cfg"))
               || (lower.starts_with("ico_") && hasEnding(lower, {".png", ".jpg", ".jpeg"})));
}

bool isReadMe(const std::string &name, const std::string &model)
{
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    if (name.find('/') != std::string::npos
        || (dot < name.size()
            && !hasEnding(name, {".txt", ".md", ".pdf", ".html", ".htm", ".rtf", ".doc", ".docx"})))
        return false;
    std::string words = foldedName(name.substr(0, dot));
    words.erase(0, words.starts_with(foldedName(model)) ? foldedName(model).size() : 0);
    std::erase_if(words, [](unsigned char character) {
        return character < 0x80 && (character < 'a' || character > 'z');
    });

    // Other papers have these words in their names too, as a driver's license has, so they must come first.
    constexpr std::array openings{"license",    "licence", "copying", "termsof",  "はじめに", "説明", "規約",
                                  "ライセンス", "说明",    "說明",    "自述",     "许可",     "許可", "授权",
                                  "授權",       "설명",    "약관",    "라이선스", "라이센스"};
    const bool isNamedSo =
        words == "eula"
        || std::ranges::any_of(openings, [&](const char *word) { return words.starts_with(word); })
        || hasWord(words, {"readme",     "お読み",   "読んでください", "取扱説明", "利用規約", "りーどみー",
                           "リードミー", "使用说明", "使用說明",       "模型说明", "模型說明", "必读",
                           "必讀",       "使用须知", "使用須知",       "使用条款", "使用條款", "使用协议",
                           "使用協議",   "읽어",     "필독",           "사용설명", "이용약관"});
    // The bill for a licence and the key to one are private.
    return isNamedSo && !hasWord(words, {"invoice", "receipt",  "contract",       "licensekey", "licencekey",
                                         "serial",  "password", "private",        "請求",       "領収",
                                         "契約",    "見積",     "ライセンスキー", "パスワード", "发票",
                                         "發票",    "合同",     "密码",           "密碼",       "密钥",
                                         "청구",    "영수",     "계약",           "비밀"});
}

bool isUnlabelledJson(const std::string &name)
{
    return hasEnding(name, {".json"})
           && !hasEnding(name, {".model3.json", ".motion3.json", ".exp3.json", ".physics3.json", ".cdi3.json",
                                ".pose3.json", ".userdata3.json", ".vtube.json"});
}

} // namespace furiko
