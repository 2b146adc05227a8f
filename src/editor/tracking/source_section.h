#pragma once

#include "furiko/live/tracker.h"
#include "widgets/section.h"

class QAction;
class QLabel;
class QLineEdit;

namespace furiko {

class ChoiceBox;
class FaceSource;
class PortField;

/// Lets the user choose and start a face tracker, and shows the tracker's state and calibration.
class SourceSection : public Section
{
    Q_OBJECT

public:
    SourceSection(FaceSource &source, QAction *record);

private:
    QWidget *makeCalibration();
    const TrackerKind &kind() const;
    void showKind();
    void toggle();
    QString stateText(const Tracker::State &state) const;
    void refresh();

    FaceSource &m_source;
    ChoiceBox *m_kinds;
    QLineEdit *m_address;
    PortField *m_port;
    QToolButton *m_start;
    QToolButton *m_neutral;
    QLabel *m_hint;
    QLabel *m_state;
};

} // namespace furiko
