#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/document.h"

namespace furiko {

/// Holds every value that a document has had. Step 0 is the document as it was opened.
class History
{
public:
    explicit History(Document start = {});

    const Document &current() const { return m_steps[m_position].document; }

    const Document &first() const { return m_steps.front().document; }
    /// Makes `next` current and drops undone steps. Does nothing and returns false if `next` is no change.
    bool commit(std::string name, Document next, Phrase label = {});

    /// Lets `change` alter how each step's document is stored. Each document must keep its value.
    void repack(const std::function<void(Document &)> &change);

    bool canUndo() const { return m_position > 0; }
    bool canRedo() const { return m_position + 1 < stepCount(); }
    void undo() { goTo(m_position - 1); }
    void redo() { goTo(m_position + 1); }
    /// Makes `step` current, clamped to the ends of the history.
    void goTo(int step);

    int position() const { return m_position; }
    int stepCount() const { return static_cast<int>(m_steps.size()); }
    /// Returns the name of the command that led to `step`, which is empty for step 0.
    const std::string &nameOf(int step) const { return m_steps[step].name; }
    /// Returns what the step changed, worded for the user.
    const Phrase &labelOf(int step) const { return m_steps[step].label; }

private:
    struct Step {
        std::string name;
        Document document;
        Phrase label;
    };

    std::vector<Step> m_steps;
    int m_position = 0;
};

} // namespace furiko
