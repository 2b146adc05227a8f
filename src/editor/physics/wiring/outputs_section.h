#pragma once

#include "widgets/row_pool.h"
#include "widgets/section.h"

class QCheckBox;

namespace furiko {

class Playback;
class Session;
class NumberField;
class OutputRow;
class ResponseSection;

/// The parameters that the selected group drives, how far each has gone, and the fitting of their scales.
class OutputsSection : public Section
{
    Q_OBJECT

public:
    /// A fit with nothing recorded uses the test motion of `response`.
    OutputsSection(Session &session, Playback &playback, const ResponseSection &response);

private:
    QWidget *makeFitBar();
    void add(const std::string &parameter);
    void fit();
    void refresh();
    void showReach();

    Session &m_session;
    Playback &m_playback;
    const ResponseSection &m_response;
    QToolButton *m_add;
    QWidget *m_headings;
    QLabel *m_hint;
    RowPool<OutputRow> *m_rows;
    NumberField *m_target;
    QCheckBox *m_keepRatios;
    QToolButton *m_resetMax;
    QWidget *m_fitBar;
};

} // namespace furiko
