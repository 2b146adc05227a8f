#pragma once

#include "widgets/row_pool.h"
#include "widgets/section.h"

class QCheckBox;

namespace furiko {

class Playback;
class Session;
class NumberField;
class OutputRow;

/// Lists the parameters that the selected group drives and how far each has moved, and fits their scales.
class OutputsSection : public Section
{
    Q_OBJECT

public:
    /// If no motion has been recorded, fitting the scales uses the test motion of `response`.
    OutputsSection(Session &session, Playback &playback);

private:
    QWidget *makeFitBar();
    void add(const std::string &parameter);
    void fit();
    void refresh();
    void showReach();

    Session &m_session;
    Playback &m_playback;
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
