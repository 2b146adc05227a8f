#include "furiko/document/history.h"

#include <utility>

namespace furiko {

History::History(Document start)
{
    m_steps.push_back({{}, std::move(start)});
}

bool History::commit(std::string name, Document next, Phrase label)
{
    if (next == current())
        return false;
    m_steps.erase(m_steps.begin() + ++m_position, m_steps.end());
    m_steps.push_back({std::move(name), std::move(next), std::move(label)});
    return true;
}

void History::repack(const std::function<void(Document &)> &change)
{
    for (Step &step : m_steps)
        change(step.document);
}

void History::goTo(int step)
{
    m_position = std::clamp(step, 0, stepCount() - 1);
}

} // namespace furiko
