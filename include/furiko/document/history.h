#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/document/document.h"

namespace furiko {

/// Every value that a document has had. Step 0 is the document as it was opened.
class History
{
public:
    explicit History(Document start = {});

    const Document &current() const { return m_steps[m_position].document; }

    const Document &first() const { return m_steps.front().document; }
    /// Makes `next` current and drops the steps that were undone. Returns false, and does nothing, if it
    /// equals the current document.
    bool commit(std::string name, Document next, Phrase label = {});

    /// Changes how the documents of all steps are held. Each must stay equal to what it was.
    void repack(const std::function<void(Document &)> &change);

    bool canUndo() const { return m_position > 0; }
    bool canRedo() const { return m_position + 1 < stepCount(); }
    void undo() { goTo(m_position - 1); }
    void redo() { goTo(m_position + 1); }
    /// Goes no further than either end.
    void goTo(int step);

    int position() const { return m_position; }
    int stepCount() const { return static_cast<int>(m_steps.size()); }
    /// The command that led to `step`; empty for step 0.
    const std::string &nameOf(int step) const { return m_steps[step].name; }
    /// What that changed, for a person.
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
