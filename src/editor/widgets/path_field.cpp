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
    m_folder = path.parent_path();
    m_text->setText(pathText(path));
}

std::filesystem::path PathField::path() const
{
    std::filesystem::path typed = toPath(m_text->text().trimmed().remove(u'"'));
    if (!typed.has_filename())
        return {};
    if (!typed.has_extension())
        typed += toPath(u'.' + m_suffix);
    return absolutePath(pathFrom(m_folder, typed));
}

bool PathField::replacesFile() const
{
    return !path().empty() && isFile(path());
}

} // namespace furiko
