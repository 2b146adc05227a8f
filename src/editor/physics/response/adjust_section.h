#pragma once

#include "furiko/document/document.h"
#include "widgets/section.h"

class QCheckBox;

namespace furiko {

class Session;
class SliderRow;

/// Shows Amount, Speed and Bounce, which scale the feel of the selected groups or of all swings. They show
/// the total since the last saved version.
class AdjustSection : public Section
{
    Q_OBJECT

public:
    explicit AdjustSection(Session &session);

private:
    void refresh();

    Session &m_session;
    QCheckBox *m_wholeRig;
    std::vector<std::pair<SliderRow *, float Adjustment::*>> m_rows;
    Adjustment m_total;
};

} // namespace furiko
