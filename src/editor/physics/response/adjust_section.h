#pragma once

#include "widgets/section.h"

class QCheckBox;

namespace furiko {

class Session;

/// Shows Amount, Speed and Bounce, which scale the feel of the selected groups or of all groups.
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
