#pragma once

#include "furiko/core/three_way.h"

#include <QDialog>

class QButtonGroup;

namespace furiko {

/// Shows both sides of each thing that was changed in Furiko and in the model's files, and asks which to
/// keep.
class ConflictDialog : public QDialog
{
    Q_OBJECT

public:
    ConflictDialog(const std::vector<Conflict> &conflicts, QWidget *parent);

    /// Returns the choices as the command that reloads the model takes them.
    ConflictChoices choices() const;

signals:
    void changed();

private:
    void chooseForAll(Keep keep);

    std::map<std::string, QButtonGroup *> m_choices; ///< The id of a button is its Keep.
};

} // namespace furiko
