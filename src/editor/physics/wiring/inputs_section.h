#pragma once

#include "widgets/row_pool.h"
#include "widgets/section.h"

namespace furiko {

class InputRow;
class Session;

/// Lists the parameters that move the selected group.
class InputsSection : public Section
{
    Q_OBJECT

public:
    explicit InputsSection(Session &session);

private:
    void refresh();

    Session &m_session;
    QToolButton *m_add;
    QWidget *m_headings;
    QLabel *m_hint;
    RowPool<InputRow> *m_rows;
};

} // namespace furiko
