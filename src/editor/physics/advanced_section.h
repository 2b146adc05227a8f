#pragma once

#include "widgets/row_pool.h"
#include "widgets/section.h"

class QCheckBox;
class QLineEdit;

namespace furiko {

class FieldRow;
class Session;

/// Shows the selected group's numbers in tables, and the group's id.
class AdvancedSection : public Section
{
    Q_OBJECT

public:
    explicit AdvancedSection(Session &session);

private:
    FieldRow *makeSegmentRow(int index);
    FieldRow *makeOutputRow(int index);
    FieldRow *makeRangeRow(int index);
    void commitId();
    void refresh();

    Session &m_session;
    RowPool<FieldRow> *m_segments;
    RowPool<FieldRow> *m_outputs;
    RowPool<FieldRow> *m_ranges;
    QLineEdit *m_id;
    QCheckBox *m_freeWiring;
};

} // namespace furiko
