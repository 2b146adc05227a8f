#include "widgets/path_field.h"

#include "furiko/core/paths.h"
#include "furiko/storage/files.h"
#include "look/text.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#include <QLineEdit>
#include <QToolButton>

namespace furiko {

PathField::PathField(const QString &name)
    : m_text(new QLineEdit)
{
    m_text->setAccessibleName(name);
    m_text->setFixedHeight(controlHeight());
    QToolButton *choose = textButton(tr("Choose…"), "open");
    setLayout(rowOf({m_text, choose}));
    setFocusProxy(m_text);
    connect(m_text, &QLineEdit::textChanged, this, &PathField::changed);
    connect(choose, &QToolButton::clicked, this, [this, name] {
        askSavePath(window(), name, pathText(path()), m_filter, m_suffix,
                    std::bind_front(&PathField::setPath, this));
    });
}

void PathField::setKind(const QString &filter, const QString &suffix)
{
    m_filter = filter;
    m_suffix = suffix;
}

void PathField::setPath(const std::filesystem::path &path)
{
    m_suggested = path;
    m_text->setText(pathText(path));
}

std::filesystem::path PathField::path() const
{
    std::filesystem::path typed = toPath(m_text->text().trimmed().remove(u'"'));
    if (typed.empty())
        return {};
    typed = absolutePath(pathFrom(m_suggested.parent_path(), typed));
    if (std::error_code ignored; !typed.has_filename() || std::filesystem::is_directory(typed, ignored))
        return m_suggested.empty() ? m_suggested : typed / m_suggested.filename();
    // A dot in a name, as in "Mao v1.2", does not start an ending.
    constexpr std::array endings{".json", ".zip",  ".cmo3", ".furiko", ".gif",
                                 ".mp4",  ".webm", ".webp", ".png",    ".mov"};
    if (std::ranges::none_of(endings, [&](const char *ending) { return nameEndsWith(typed, ending); }))
        typed += toPath(u'.' + m_suffix);
    return typed;
}

bool PathField::replacesFile() const
{
    return !path().empty() && isFile(path());
}

} // namespace furiko
