#include "furiko/formats/cubism/model_files.h"

#include "furiko/core/paths.h"
#include "furiko/core/text.h"
#include "furiko/formats/vts/vtube_json.h"

namespace furiko {

namespace {

constexpr Message namedFileAbsent{Severity::Error, "cannot-read", FURIKO_TEXT("cannot be read: %1")};
constexpr Message letterCase{
    Severity::Warning, "letter-case",
    FURIKO_TEXT("it names %1, but the file is %2; the letter case matters on Linux, Android and the web")};
constexpr Message unicodeForm{Severity::Warning, "file-name",
                              FURIKO_TEXT("it names %1, but the file is %2, in another Unicode form or case; "
                                          "Linux, Android and the web will not find it")};
constexpr Message backslashes{Severity::Warning, "file-name",
                              FURIKO_TEXT("it names %1 with a backslash, which works only on Windows")};
constexpr Message percentEscapes{
    Severity::Warning, "percent-escape",
    FURIKO_TEXT("it names %1, but the file is %2; only a web server will find it")};

} // namespace

ModelFiles::ModelFiles(const ModelSource &source)
    : m_source(source)
    , m_manifest(
          readManifest(*source.files.at(source.manifest), source.folder / pathFromUtf8(source.manifest)))
    , m_index(source.files)
{}

const std::string &ModelFiles::bytesOf(const std::string &named) const
{
    if (const std::optional<std::string> name = find(named))
        return *m_source.files.at(*name);
    if (const std::optional<std::string> name = FileIndex(m_source.unreadable).find(named))
        throw Error(m_source.unreadable.at(*name));
    throw Error({namedFileAbsent,
                 {std::make_error_code(std::errc::no_such_file_or_directory).message()},
                 {pathOf(named)}});
}

std::filesystem::path ModelFiles::pathOf(const std::string &named) const
{
    return normalPath(m_source.folder / pathFromUtf8(find(named).value_or(plainName(named))));
}

std::vector<std::string> ModelFiles::looseFiles(std::string_view ending) const
{
    std::set<std::string> named{m_source.manifest};
    for (const std::string &name : m_manifest.fileNames())
        named.insert(find(name).value_or(""));
    std::vector<std::string> loose;
    for (const auto &[name, bytes] : m_source.files) {
        if (!named.contains(name) && nameEndsWith(pathFromUtf8(name), ending))
            loose.push_back(name);
    }
    return loose;
}

std::optional<std::string> ModelFiles::vtubeFile() const
{
    std::optional<std::string> orphan;
    for (const std::string &name : looseFiles(vtubeEnding)) {
        if (name.find('/') != std::string::npos)
            continue;
        if (find(manifestOfVtube(bytesOf(name))) == m_source.manifest)
            return name;
        if (!orphan || bareName(pathFromUtf8(name)) == bareName(pathFromUtf8(m_source.manifest)))
            orphan = name;
    }
    return orphan;
}

std::map<std::string, std::string> misspelledNames(const ModelFiles &files)
{
    std::map<std::string, std::string> names;
    for (const std::string &named : files.manifest().fileNames()) {
        if (const std::optional<std::string> actual = files.find(named);
            actual && (*actual != plainName(named) || named.find('\\') != std::string::npos))
            names.emplace(named, *actual);
    }
    return names;
}

Diagnostic misspellingNote(const std::string &named, const std::string &actual,
                           const std::filesystem::path &manifest)
{
    const Message &message = foldedName(plainName(named)) != foldedName(actual) ? percentEscapes
                             : plainName(named) == actual                       ? backslashes
                             : lowerCase(plainName(named)) == lowerCase(actual) ? letterCase
                                                                                : unicodeForm;
    return {message, {named, actual}, {manifest}};
}

} // namespace furiko
