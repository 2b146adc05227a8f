#pragma once

#include "widgets/section.h"

class QCheckBox;

namespace furiko {

class Session;

/// Amount, Speed and Bounce: factors on the feel of the selected groups, or of all.
class AdjustSection : public Section
{
    Q_OBJECT

public:
    explicit AdjustSection(Session &session);

private:
    Session &m_session;
    QCheckBox *m_wholeRig;
};

} // namespace furiko
