#pragma once

#include <QWidget>

#include <filesystem>

class QLineEdit;

namespace furiko {

/// Holds the path of a file that is about to be written. It can be typed, or chosen in a file dialog.
class PathField : public QWidget
{
    Q_OBJECT

public:
    explicit PathField(const QString &name);

    /// Sets what the file dialog offers. A path that is typed without an extension gets `suffix`.
    void setKind(const QString &filter, const QString &suffix);
    void setPath(const std::filesystem::path &path);
    /// Returns the absolute path, which is empty if no file is named. A bare name is beside the last path
    /// set.
    std::filesystem::path path() const;
    /// Returns whether a file is there already.
    bool replacesFile() const;

signals:
    void changed();

private:
    QLineEdit *m_text;
    QString m_filter, m_suffix;
    std::filesystem::path m_suggested; ///< What is typed is completed with its folder or its name.
};

} // namespace furiko
