#include "furiko/storage/delivery_list.h"

#include "furiko/formats/cubism/model_files.h"
#include "furiko/formats/vts/vtube_json.h"
#include "gathering/file_names.h"

#include <algorithm>

namespace furiko {

namespace {

constexpr Message matchesNoFile{Severity::Error, "no-such-file",
                                FURIKO_TEXT("no file that lies with the model matches %1")};

bool matchesWildcards(std::string_view pattern, std::string_view text)
{
    // Only the last star is ever taken back, so this needs no more steps than the product of the two lengths.
    std::size_t inPattern = 0, inText = 0, afterStar = std::string_view::npos, starEnd = 0;
    while (inText < text.size()) {
        const char wanted = inPattern < pattern.size() ? pattern[inPattern] : '\0';
        if (wanted == '*') {
            afterStar = ++inPattern;
            starEnd = inText;
        } else if (wanted == '?' || wanted == text[inText]) {
            ++inPattern;
            ++inText;
            while (wanted == '?' && inText < text.size() && (text[inText] & 0xC0) == 0x80)
                ++inText; // These are the other bytes of the same character.
        } else if (afterStar != std::string_view::npos) {
            inPattern = afterStar;
            inText = ++starEnd;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', inPattern) == std::string_view::npos;
}

} // namespace

std::vector<ListedFile> deliveryListOf(const Document &document)
{
    const ModelSource &source = *document.modelSource();
    const std::vector<std::string> loose = ModelFiles(source).looseFiles();
    FileIndex forVtubeStudio;
    for (const std::string &name : source.vtsFile.empty()
                                       ? std::set<std::string>()
                                       : filesNamedByVtube(*source.files.at(source.vtsFile)))
        forVtubeStudio.add(name);

    std::vector<ListedFile> files;
    for (const auto &[name, bytes] : source.files) {
        const bool isNamed =
            !std::ranges::binary_search(loose, name) || forVtubeStudio.find(lastPartOf(name));
        files.push_back({name, bytes->size(), true, isNamed || name == source.vtsFile});
    }
    for (const auto &[name, bytes] : source.bundled)
        files.push_back({name, bytes->size(), true});
    for (const auto &[name, file] : source.passedOver)
        files.push_back({name, file.size});
    std::ranges::sort(files, {}, &ListedFile::name);
    return files;
}

std::vector<std::string> filesMatching(std::span<const ListedFile> files, const std::string &pattern)
{
    std::string folded = foldedName(plainName(pattern));
    if (folded.ends_with('/'))
        folded.pop_back();
    std::vector<std::string> names;
    for (const ListedFile &file : files) {
        const std::string path = foldedName(file.name);
        if (matchesWildcards(folded, path) || matchesWildcards(folded, lastPartOf(path))
            || matchesWildcards(folded + "/*", path))
            names.push_back(file.name);
    }
    if (names.empty())
        throw Error({matchesNoFile, {pattern}});
    return names;
}

FileChoices choicesWith(const Document &document, const FileChoices &changes)
{
    FileChoices choices = document.delivery->files;
    for (const ListedFile &file : deliveryListOf(document)) {
        const auto wanted = changes.find(file.name);
        if (wanted != changes.end() && wanted->second != file.isDelivered && !file.isRequired
            && choices.erase(file.name) == 0)
            choices.insert(*wanted);
    }
    return choices;
}

} // namespace furiko
