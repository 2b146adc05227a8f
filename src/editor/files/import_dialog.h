#pragma once

#include "furiko/document/import.h"
#include "furiko/document/status.h"

#include "furiko/commands/group_commands.h"
#include <QDialog>

class QCheckBox;
class QLabel;
class QRadioButton;
class QTreeWidget;

namespace furiko {

/// Shows what an import would do before it is done, and lets the user pick groups, add instead of replace,
/// and map the parameters that the document lacks.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(Document document, Document source, const QString &fileName, QWidget *parent);

    /// Returns the command that imports that file with the present choices.
    ImportPhysics command(const std::filesystem::path &path) const;
    bool isPreviewWanted() const;

signals:
    void changed();

private:
    QWidget *makeMappingTable();

    void pickMapping();
    void tickAll(Qt::CheckState state);
    void refresh();
    QString fateOf(const ImportResult::Arrival &arrival, const GroupStatus &status) const;
    QString summary() const;

    Document m_document;
    Document m_source;
    std::map<std::string, std::string> m_suggested;
    std::set<int> m_unusable; ///< The suggested mapping leaves the groups at these positions unusable.
    ImportOptions m_options;
    ImportResult m_outcome;
    QTreeWidget *m_groups;
    QRadioButton *m_replace;
    QCheckBox *m_previews;
    QTreeWidget *m_mapping = nullptr;
    QLabel *m_summary;
    QPushButton *m_import = nullptr;
};

} // namespace furiko
